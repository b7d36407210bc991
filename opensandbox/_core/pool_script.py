"""One pool's state in Redis: its keys, and the script that takes each step atomically. See docs/pools.md."""

import os
from base64 import urlsafe_b64encode

from .pool_ledger import DEFAULT_IDLE_MILLIS

_KEYS = (
    "idle:list",
    "idle:expires",
    "lock",
    "maxIdle",
    "idleTtlMillis",
    "destroy:state",
    "destroy:owner",
    "warmupError",
)


def keys(prefix: str, pool_name: str) -> list[str]:
    """The script's KEYS. The braces keep them in one slot of a cluster."""
    tag = urlsafe_b64encode(pool_name.encode()).rstrip(b"=").decode()
    return [f"{prefix}:{{{tag}}}:{name}" for name in (*_KEYS, f"receipt:{os.urandom(12).hex()}")]


SCRIPT = f"""
local key, call, step = {{}}, redis.call, {{}}
for i, name in ipairs({{"{'", "'.join(_KEYS)}", "receipt"}}) do key[name] = KEYS[i] end
local default_idle_millis = {DEFAULT_IDLE_MILLIS}
"""
SCRIPT += """
local queue, expiries = key["idle:list"], key["idle:expires"]
local clock = call("TIME")
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
local condemned = call("GET", key["destroy:state"])

local function left(expiry) return (tonumber(expiry) or 0) - now end
local function fenced() return redis.error_reply("FENCED " .. condemned) end
local function write(name, value, ttl)
  call("SET", key[name], value)
  if ttl and ttl ~= "0" then call("PEXPIRE", key[name], ttl) end
end

-- redis-py sends a command again when its answer is lost. A second take would lose a sandbox, and a second put could
-- offer one that has been handed out, so these steps leave a receipt, and a repeat is answered from it.
local receipt = call("GET", key.receipt)
if receipt then return cjson.decode(receipt) end
local function once(answer)
  write("receipt", cjson.encode(answer), 120000)
  return answer
end

function step.get(name) return {call("GET", key[name]) or nil} end

function step.store(name, value, ttl)
  if condemned then return fenced() end
  write(name, value, ttl)
end

function step.put(id)
  if condemned then return fenced() end
  local known = call("HGET", expiries, id)
  if not known then call("RPUSH", queue, id) end
  if left(known) <= 0 then
    local ttl = tonumber(call("GET", key.idleTtlMillis)) or default_idle_millis
    call("HSET", expiries, id, string.format("%d", now + ttl))
  end
  call("DEL", key.warmupError)
  return once({id})
end

function step.take(margin)
  local answer = {""}
  for id in function() return call("LPOP", queue) or nil end do
    local time = left(call("HGET", expiries, id))
    call("HDEL", expiries, id)
    if time > tonumber(margin) then
      answer[1] = id
      return once(answer)
    elseif time > 0 then
      answer[#answer + 1] = id
    end
  end
  return answer[2] and once(answer) or answer
end

function step.remove(id)
  call("LREM", queue, 0, id)
  call("HDEL", expiries, id)
end

function step.reap(margin)
  local alive, all = {}, call("HGETALL", expiries)
  for i = 2, #all, 2 do
    if left(all[i]) <= tonumber(margin) then
      step.remove(all[i - 1])
      if left(all[i]) > 0 then alive[#alive + 1] = all[i - 1] end
    end
  end
  return alive[1] and once(alive)
end

function step.entries()
  local found = {}
  for _, id in ipairs(call("LRANGE", queue, 0, -1)) do
    local expiry = call("HGET", expiries, id)
    if left(expiry) > 0 then found[#found + 1], found[#found + 2] = id, expiry end
  end
  return found
end

function step.count()
  local count = 0
  for _, expiry in ipairs(call("HVALS", expiries)) do
    if left(expiry) > 0 then count = count + 1 end
  end
  return {count}
end

function step.lock(owner, ttl, if_free)
  local holder = call("GET", key.lock)
  if not condemned and (holder == owner or (if_free == "1" and not holder)) then
    write("lock", owner, ttl)
    return {owner}
  end
end

function step.unlock(owner)
  if call("GET", key.lock) == owner then call("DEL", key.lock) end
end

function step.condemn(state, owner, ttl)
  if state == "DESTROYING" and condemned == "DESTROYED" then return fenced() end
  write("destroy:state", state, ttl)
  write("destroy:owner", owner, ttl)
end

function step.clear() call("DEL", queue, expiries, key.lock, key.maxIdle, key.idleTtlMillis, key.warmupError) end

return step[ARGV[1]](unpack(ARGV, 2)) or {}
"""

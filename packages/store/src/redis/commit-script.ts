/**
 * Commits a transaction if all that it read is unchanged, and returns 1; else 0.
 * KEYS: the index, the byte count, the format, those read, those written.
 * ARGV: the prefix's length, the format, the number read, a SHA-1 for each read and a value for each written ("" for none).
 * A server that is out of memory judges a script by its first write alone, and allows DEL. So a change that deletes
 * starts with one, and can make room; any other is refused whole.
 */
export const COMMIT_SCRIPT = `
local prefix, lastRead = tonumber(ARGV[1]), 3 + tonumber(ARGV[3])
for i = 4, lastRead do
  local value = redis.call("GET", KEYS[i])
  if (value and redis.sha1hex(value) or "") ~= ARGV[i] then return 0 end
end
if #KEYS == lastRead then return 1 end
for i = lastRead + 1, #KEYS do
  if ARGV[i] == "" then redis.call("DEL", KEYS[3]) break end
end
redis.call("SET", KEYS[3], ARGV[2])
local growth = 0
for i = lastRead + 1, #KEYS do
  local name, before = string.sub(KEYS[i], prefix + 1), redis.call("STRLEN", KEYS[i])
  if before > 0 then growth = growth - #name - before end
  if ARGV[i] == "" then
    redis.call("DEL", KEYS[i])
    redis.call("ZREM", KEYS[1], name)
  else
    redis.call("SET", KEYS[i], ARGV[i])
    redis.call("ZADD", KEYS[1], 0, name)
    growth = growth + #name + #ARGV[i]
  end
end
redis.call("INCRBY", KEYS[2], string.format("%d", growth))
return 1`;

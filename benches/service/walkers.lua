-- For wrk: GETs the chunks of an endless world, row by row in a strip, and stops once enough have come.
-- Arguments after `--`: the number of chunks, and a file in which it keeps the count.

local WIDTH = 8
local asked, answered = 0, 0

function init(arguments)
  wanted, progress = tonumber(arguments[1]), arguments[2]
end

function request()
  asked = asked + 1
  return wrk.format("GET", string.format("/v1/maps/endless/1/endless_%d_%d.json", asked % WIDTH, math.floor(asked / WIDTH)))
end

function response(status)
  answered = answered + 1
  if status ~= 200 or answered % math.floor(wanted / 10) == 0 then
    local file = assert(io.open(progress, "a"))
    file:write(string.format("%d %d\n", answered, status))
    file:close()
  end
  if answered >= wanted then wrk.thread:stop() end
end

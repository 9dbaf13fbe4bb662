-- For wrk: POSTs a preset with a new seed each time, and prints how often each status came back.
-- Arguments after `--`: the preset, and the first seed.

local threads = {}

function setup(thread)
  thread:set("number", #threads)
  table.insert(threads, thread)
end

function init(arguments)
  preset = arguments[1]
  seed = tonumber(arguments[2]) + number * 1e9
  statuses = {}
end

function request()
  seed = seed + 1
  local config = string.format('{"preset":"%s","seed":%.0f}', preset, seed)
  return wrk.format("POST", "/v1/maps", { ["Content-Type"] = "application/json" }, config)
end

function response(status)
  statuses[status] = (statuses[status] or 0) + 1
end

function done(summary, latency)
  local totals = {}
  for _, thread in ipairs(threads) do
    for status, count in pairs(thread:get("statuses")) do
      totals[status] = (totals[status] or 0) + count
    end
  end
  for status, count in pairs(totals) do
    print(string.format("status %d %d", status, count))
  end
  local errors = summary.errors
  print(string.format("lost %d", errors.connect + errors.read + errors.write + errors.timeout))
  print(string.format("seconds %f", summary.duration / 1e6))
  print(string.format("latency %.1f %.1f", latency:percentile(50) / 1e3, latency:percentile(99) / 1e3))
end

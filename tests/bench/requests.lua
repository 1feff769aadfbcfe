-- For wrk: posts the lines of the file given as the argument, round and round; or, with none, gets.
local requests = {}
local sent = 0

function init(arguments)
  if not arguments[1] then
    requests[1] = wrk.format("GET")
    return
  end
  for body in io.lines(arguments[1]) do
    requests[#requests + 1] = wrk.format("POST", nil, {["Content-Type"] = "application/json"}, body)
  end
end

-- With PAUSE set, each connection waits that many milliseconds between requests.
local pause = tonumber(os.getenv("PAUSE") or 0)
if pause > 0 then
  function delay()
    return pause
  end
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format('\n{"requests":%d,"failed":%d,"p99":%d}\n', summary.requests,
    errors.status + errors.connect + errors.read + errors.write, latency:percentile(99)))
end

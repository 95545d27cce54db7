-- Drives to the flag: orbsmith simulate . --seconds 60 --script tests/over_the_hills.lua
local car, banner = orb.find("Chassis"), orb.find("Banner")
local highestInLoop = math.huge

repeat
  -- It goes gently over the hills and the bridge, and flat out from the last crest.
  local isTooFast = car.Position.x < 2500 and car.Velocity:length() > 300
  if isTooFast then orb.releaseKey("Right") else orb.pressKey("Right") end
  orb.pause(0)
  if math.abs(car.Position.x - 4500) < 100 then highestInLoop = math.min(highestInLoop, car.Position.y) end
  assert(orb.time() < 50, "the car is stuck at " .. car.Position.x)
until banner.Text == "Over the hills!"

assert(highestInLoop < 260, "it went round the loop")
print(banner.Text)
orb.quit()

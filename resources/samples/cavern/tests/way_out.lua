-- Runs to the door with the keys: orbsmith simulate . --seconds 60 --script tests/way_out.lua
local miner = orb.find("Miner")

local function waitUntil(isSo)
  repeat orb.pause(0) until isSo()
end

orb.pressKey("Right")
waitUntil(function() return miner.Position.x > 432 end)
orb.pressKey("Space")
orb.pause(0.1)
orb.releaseKey("Space")
waitUntil(function() return orb.find("Score").Text:find("way out") end)

assert(orb.find("Cave"):getTile(26, 11) == nil, "the gem before the spikes should be gone")
print(orb.find("Score").Text)
orb.quit()

-- Loads Orbsmith's flat JSON levels into LÖVE 11. All lengths are in pixels, with Y down.
local json = require(... .. ".json")
local Level = require(... .. ".level")

local orbsmith = {draw = require(... .. ".draw")}

---@param path string
---@return any
function orbsmith.readJson(path)
  return json.decode(assert(love.filesystem.read(path)), path)
end

--- Sets love.physics' meter to that of the level.
---@param path string
---@return orbsmith.Level
function orbsmith.load(path)
  local data = orbsmith.readJson(path)
  assert(type(data) == "table" and data.Flat == "Pixels", path .. " is not a flat export in pixels")
  return Level.new(data)
end

return orbsmith

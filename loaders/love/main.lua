-- Plays the first level, and drives its vehicles with the arrow keys. This file is yours: an export leaves it alone once you change it.
local orbsmith = require("orbsmith")

---@type orbsmith.Level
local level
---@type orbsmith.Thing[]
local motors = {}

function love.load()
  level = orbsmith.load(orbsmith.readJson("levels.json")[1])
  love.window.setTitle(level.data.Name)
  love.window.updateMode(level.data.Resolution[1], level.data.Resolution[2], {})
  love.graphics.setNewFont(18)
  for _, thing in ipairs(level.things) do
    local a, b = level:get(thing.data.BodyA), level:get(thing.data.BodyB)
    if a and b and (a.behaviours.Driver or b.behaviours.Driver) then
      motors[#motors + 1] = thing
    end
  end
end

---@param seconds number
function love.update(seconds)
  for _, motor in ipairs(motors) do
    motor:drive((love.keyboard.isDown("right") and 1 or 0) - (love.keyboard.isDown("left") and 1 or 0))
  end
  level:advance(seconds)
end

function love.draw()
  orbsmith.draw(level)
end

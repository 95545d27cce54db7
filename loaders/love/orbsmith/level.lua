local here = (...):match("^(.*%.)")
local Layer = require(here .. "layer")
local childrenOf = require(here .. "thing").childrenOf
local clamp = require(here .. "numbers").clamp

---@class orbsmith.Level
---@field data orbsmith.Node
---@field stepSeconds number
---@field layers orbsmith.Layer[] From the back to the front.
---@field things orbsmith.Thing[] What has broken stays among them.
---@field camera number[] How far the view has scrolled, in X and Y. It follows the Camera Target.
---@field onBreak? fun(thing: orbsmith.Thing) Called after a step for each Body, Joint or Constraint that broke in it, before that goes.
---@field onSubstep fun(layer: orbsmith.Layer) Called before each update of a Layer's world. Apply forces here, so that they do not depend on the frame rate.
---@field private doomed orbsmith.Thing[]? While a step is under way, what is to go after it.
---@field private byId table<integer, orbsmith.Thing>
---@field private secondsDue number
local Level = {}
Level.__index = Level

---@param data orbsmith.Node
---@return orbsmith.Level
function Level.new(data)
  local physics = childrenOf(data, "Physics")[1]
  love.physics.setMeter(physics.PixelsPerMetre)
  local self = setmetatable({data = data, stepSeconds = 1 / physics.StepsPerSecond, camera = {unpack(data.Camera)}}, Level)
  self.layers, self.things, self.byId, self.secondsDue = {}, {}, {}, 0
  self.onSubstep = function() end
  for i, node in ipairs(childrenOf(data, "Layer")) do
    self.layers[i] = Layer.new(node, physics)
    for _, thing in ipairs(self.layers[i].things) do
      self.things[#self.things + 1] = thing
      self.byId[thing.id] = thing.id ~= 0 and thing or nil
    end
  end
  self:followTarget(0)
  return self
end

--- The first Thing of that Name that has not gone.
---@param name string
---@return orbsmith.Thing?
function Level:find(name)
  for _, thing in ipairs(self.things) do
    if thing.name == name and not thing:isGone() then
      return thing
    end
  end
end

---@param id integer?
---@return orbsmith.Thing?
function Level:get(id)
  return self.byId[id]
end

function Level:step()
  for _, layer in ipairs(self.layers) do
    local doomed = {}
    self.doomed = doomed
    local broken = layer:step(self.onSubstep)
    self.doomed = nil
    for _, thing in ipairs(doomed) do
      self:destroy(thing)
    end
    for _, thing in ipairs(broken) do
      if self.onBreak and not thing:isGone() then
        self.onBreak(thing)
      end
      layer:destroy(thing)
    end
  end
  self:followTarget(math.exp(-self.stepSeconds / self.data.CameraLag))
end

--- Takes as many steps as are due after this much time, but no more than a quarter of a second's.
---@param seconds number
function Level:advance(seconds)
  self.secondsDue = self.secondsDue + math.min(seconds, 0.25)
  while self.secondsDue >= self.stepSeconds do
    self.secondsDue = self.secondsDue - self.stepSeconds
    self:step()
  end
end

--- Removes a Thing and all that is on it. A Body takes its Joints along, and leaves its Pieces. In a callback, it waits for the step's end.
---@param thing orbsmith.Thing
function Level:destroy(thing)
  if self.doomed then
    table.insert(self.doomed, thing)
  else
    thing.layer:destroy(thing)
  end
end

---@private
---@param lag number The share of the way to the Camera Target that is left.
function Level:followTarget(lag)
  local bounds = self.data.CameraBounds or {-math.huge, -math.huge, math.huge, math.huge}
  for _, layer in ipairs(self.layers) do
    local target = not layer.data.Fixed and layer.actorsById[self.data.CameraTarget]
    for axis, place in ipairs(target and {target.body:getPosition()} or {}) do
      local half, speed = self.data.Resolution[axis] / 2 / self.data.Zoom, layer.data.Parallax[axis]
      local offset = clamp(place, bounds[axis] + half, bounds[axis + 2] - half) - layer.space.Position[axis]
      self.camera[axis] = speed ~= 0 and lag * self.camera[axis] + (1 - lag) * offset / speed or self.camera[axis]
    end
  end
end

return Level

--- One fixture of a Shape.
---@class orbsmith.Part
---@field actor orbsmith.Actor
---@field thing orbsmith.Thing
---@field shape orbsmith.Node
---@field def orbsmith.Node
---@field fixture love.Fixture
local Part = {}
Part.__index = Part

---@param def orbsmith.Node
---@return love.Shape
local function geometryOf(def)
  local numbers = {}
  for i, point in ipairs(def.Points) do
    numbers[2 * i - 1], numbers[2 * i] = point[1], point[2]
  end
  if def.Type == "Circle" then
    return love.physics.newCircleShape(numbers[1], numbers[2], def.Radius)
  elseif def.Type == "Polygon" then
    return love.physics.newPolygonShape(numbers)
  end
  local edge = love.physics.newEdgeShape(unpack(numbers))
  if def.Neighbours then
    edge:setPreviousVertex(unpack(def.Neighbours[1]))
    edge:setNextVertex(unpack(def.Neighbours[2]))
  end
  return edge
end

---@param actor orbsmith.Actor
---@param thing orbsmith.Thing
---@param shape orbsmith.Node
---@param def orbsmith.Node
---@return orbsmith.Part
function Part.new(actor, thing, shape, def)
  -- With no restitution here, a fixture that the game adds bounces by its own.
  local fixture = love.physics.newFixture(actor.body, geometryOf(def), 0)
  fixture:setFriction(shape.Friction)
  fixture:setSensor(shape.Sensor)
  fixture:setUserData(thing)
  local self, layer = setmetatable({actor = actor, thing = thing, shape = shape, def = def, fixture = fixture}, Part), actor.layer
  thing.fixtures[#thing.fixtures + 1], layer.partOf[fixture] = fixture, self
  layer.zones[#layer.zones + 1] = shape.ZoneArea and self
  return self
end

---@param a orbsmith.Part
---@param b orbsmith.Part
---@return boolean
local function accepts(a, b)
  for _, wanted in ipairs(a.shape.CollisionMask) do
    for _, layer in ipairs(b.shape.CollisionLayers) do
      if wanted == layer then
        return not (a.actor.isPinwheel and b.actor.body:getType() == "static") or a.shape.Sensor or b.shape.Sensor
      end
    end
  end
  return false
end

---@param other orbsmith.Part
---@return boolean
function Part:meets(other)
  local group = self.shape.CollisionGroup
  return (group == 0 or group ~= other.shape.CollisionGroup) and accepts(self, other) and accepts(other, self)
end

--- How far it reaches along a direction, from the Layer's origin.
---@param x number
---@param y number
---@return number
function Part:reach(x, y)
  local body, most = self.actor.body, -math.huge
  local localX, localY = body:getLocalVector(x, y)
  for _, point in ipairs(self.def.Points) do
    most = math.max(most, point[1] * localX + point[2] * localY)
  end
  return body:getX() * x + body:getY() * y + most + (self.def.Radius or 0)
end

return Part

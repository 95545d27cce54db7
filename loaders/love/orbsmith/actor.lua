local here = (...):match("^(.*%.)")
local Part = require(here .. "part")
local childrenOf = require(here .. "thing").childrenOf
local numbers = require(here .. "numbers")

--- A Body or a StaticBody, with what Orbsmith's rules need to know of it.
---@class orbsmith.Actor
---@field layer orbsmith.Layer
---@field thing orbsmith.Thing
---@field body love.Body
---@field parts orbsmith.Part[]
---@field isDynamic boolean
---@field isPinwheel boolean
---@field isCoasting boolean?
---@field isBroken boolean?
---@field toughness number
---@field pullX number What gravity and zones give it, in px/s².
---@field pullY number
---@field pullShare number How many substeps' worth of that it gets in this one.
---@field homeX number Where it was at the start of the level.
---@field homeY number
---@field startX number Where it was at the start of the substep.
---@field startY number
local Actor = {}
Actor.__index = Actor

---@param layer orbsmith.Layer
---@param thing orbsmith.Thing
---@return orbsmith.Actor
function Actor.new(layer, thing)
  local data = thing.data
  local self = setmetatable({layer = layer, thing = thing, parts = {}, pullX = 0, pullY = 0, pullShare = 1}, Actor)
  self.isDynamic = data.Motion == "Dynamic"
  self.isPinwheel = self.isDynamic and data.Mass == "Infinity"
  self.toughness = numbers.orInfinity(layer.physics.Capabilities:find("strength") and (layer.fractures[thing.id] or data).Toughness)
  self.body = thing.tag == "Body" and self:makeBody(data) or love.physics.newBody(layer.world)
  self.body:setUserData(thing)
  thing.body = self.body
  self.homeX, self.homeY = self.body:getPosition()
  self.startX, self.startY = self.homeX, self.homeY
  self:addChildren(thing)
  if self.isDynamic then
    self.body:setMassData(0, 0, math.min(numbers.orInfinity(data.Mass), 1e12), data.Moment == "Infinity" and 0 or data.Moment)
  end
  if self.isPinwheel then
    love.physics.newRevoluteJoint(layer.ground.body, self.body, self.homeX, self.homeY, false)
  end
  return self
end

---@param data orbsmith.Node
---@return love.Body
function Actor:makeBody(data)
  local layer = self.layer
  --- Box2D divides by 1 + damping × time. This makes that an exact decay.
  ---@param rate number
  ---@return number
  local function damping(rate)
    return (math.exp(math.min((rate + layer.space.Damping) * layer.seconds, 20)) - 1) / layer.seconds
  end
  local body = love.physics.newBody(layer.world, data.Position[1], data.Position[2], data.Motion:lower())
  body:setAngle(math.rad(data.Angle))
  body:setLinearVelocity(unpack(self.isPinwheel and {0, 0} or data.Velocity))
  body:setAngularVelocity(math.rad(data.AngularVelocity))
  body:setLinearDamping(damping(data.Damping))
  body:setAngularDamping(damping(data.AngularDamping))
  body:setGravityScale(self.isPinwheel and 0 or data.GravityScale)
  body:setBullet(data.Bullet)
  body:setSleepingAllowed(not data.Manual)
  body:setAwake(not data.Asleep)
  body:setActive(data.Enabled)
  return body
end

--- A tile's Shape has no Thing of its own, and belongs to its TileMap's.
---@param parent orbsmith.Thing
function Actor:addChildren(parent)
  for _, node in ipairs(parent.data.children or {}) do
    if node.tag == "Shape" or node.tag == "Sprite" or node.tag == "TileMap" then
      local thing = node.ID ~= 0 and self.layer:addThing(node) or parent
      for _, def in ipairs(childrenOf(node, "FixtureDef")) do
        self.parts[#self.parts + 1] = Part.new(self, thing, node, def)
      end
      if thing ~= parent then
        thing.parent, thing.owner, thing.body = parent, self.thing, self.body
        self:addChildren(thing)
      end
    end
  end
end

---@return boolean
function Actor:isInTheAir()
  for _, contact in ipairs(self.body:getContacts()) do
    if contact:isEnabled() and contact:getPositions() then
      return false
    end
  end
  return #self.body:getJoints() == 0
end

--- A Body in the air gets the pull of a whole Substep at once, so that its path does not depend on the Split.
function Actor:beforeSubstep()
  local body, layer = self.body, self.layer
  if layer.part == 0 then
    self.isCoasting = layer.space.Split > 1 and self:isInTheAir()
  end
  self.pullShare = not self.isCoasting and 1 or layer.part == 0 and layer.space.Split or 0
  self.startX, self.startY = body:getPosition()
  if body:isAwake() then
    local x, y = layer.world:getGravity()
    local mass, scale = body:getMass(), body:getGravityScale()
    body:applyForce(mass * (self.pullShare * self.pullX - scale * x), mass * (self.pullShare * self.pullY - scale * y))
  end
end

---@return boolean
function Actor:hasLeftBounds()
  local left, top, right, bottom = unpack(self.layer.space.Bounds)
  local x, y = self.body:getPosition()
  return self.body:getType() ~= "static" and self.body:isActive() and not (x >= left and x <= right and y >= top and y <= bottom)
end

--- Brings a Piece into play, with the motion of its whole.
---@param whole orbsmith.Actor
function Actor:burstFrom(whole)
  local own, its = self.thing.data, whole.thing.data
  local turned = whole.body:getAngle() - math.rad(its.Angle)
  local x, y = own.Position[1] - its.Position[1], own.Position[2] - its.Position[2]
  local armX, armY = x * math.cos(turned) - y * math.sin(turned), x * math.sin(turned) + y * math.cos(turned)
  self.homeX, self.homeY = whole.body:getX() + armX, whole.body:getY() + armY
  self.body:setPosition(self.homeX, self.homeY)
  self.body:setAngle(math.rad(own.Angle) + turned)
  self.body:setActive(true)
  self.body:setAwake(true)
  local speedX, speedY = whole.body:getLinearVelocityFromWorldPoint(self.homeX, self.homeY)
  local outX, outY = numbers.unit(armX, armY)
  self.body:setLinearVelocity(speedX + outX * self.layer.physics.Burst, speedY + outY * self.layer.physics.Burst)
  self.body:setAngularVelocity(whole.body:getAngularVelocity())
end

return Actor

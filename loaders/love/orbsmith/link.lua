local here = (...):match("^(.*%.)")
local childrenOf = require(here .. "thing").childrenOf
local makers = require(here .. "joints")
local numbers = require(here .. "numbers")

--- A Joint or a Constraint, as one or more of LÖVE's joints.
---@class orbsmith.Link
---@field layer orbsmith.Layer
---@field thing orbsmith.Thing
---@field def orbsmith.Node It is empty for a Joint between Bodies that nothing pushes.
---@field a orbsmith.Actor
---@field b orbsmith.Actor
---@field carriers table<orbsmith.Actor|false, boolean> The Bodies that a Gear turns against.
---@field stop love.Joint? It holds a Pulley's rope while that is taut, or a Slide's Bodies apart while they are at its Min.
---@field load number The sum of its force over the substeps so far.
local Link = {}
Link.__index = Link

---@param layer orbsmith.Layer
---@param thing orbsmith.Thing
---@return orbsmith.Link
function Link.new(layer, thing)
  local def = childrenOf(thing.data, "JointDef")[1] or {}
  local a, b = layer.actorsById[thing.data.BodyA], layer.actorsById[thing.data.BodyB]
  local self = setmetatable({layer = layer, thing = thing, def = def, a = a, b = b, carriers = {}, load = 0}, Link)
  if def.Type then
    thing.joints = {makers[def.Type](self, def, a.body, b.body, self:anchors())}
    thing.joints[1]:setUserData(thing)
  end
  return self
end

---@return number x1, number y1, number x2, number y2
function Link:anchors()
  local x, y = self.a.body:getWorldPoint(unpack(self.def.AnchorA))
  return x, y, self.b.body:getWorldPoint(unpack(self.def.AnchorB))
end

--- For the stop: the room that is left, and the way in which it may push each anchor.
---@return number room, number x1, number y1, number x2, number y2
function Link:measureStop()
  local def, x1, y1, x2, y2 = self.def, self:anchors()
  if def.Type == "Pulley" then
    local ax, ay, sideA = numbers.unit(def.OverA[1] - x1, def.OverA[2] - y1)
    local bx, by, sideB = numbers.unit(def.OverB[1] - x2, def.OverB[2] - y2)
    return def.Length - sideA - def.Ratio * sideB, ax, ay, def.Ratio * bx, def.Ratio * by
  end
  local x, y, apart = numbers.unit(x2 - x1, y2 - y1)
  return apart - def.Min, -x, -y, x, y
end

--- LÖVE takes a pulley's length from where its Bodies are, so A is put at the end of its rope for a moment.
---@param shiftX number
---@param shiftY number
---@return love.Joint
function Link:makeStop(shiftX, shiftY)
  local def, a, b = self.def, self.a.body, self.b.body
  local x1, y1, x2, y2 = self:anchors()
  if def.Type ~= "Pulley" then
    local strut = love.physics.newDistanceJoint(a, b, x1, y1, x2, y2, true)
    strut:setLength(def.Min)
    return strut
  end
  local x, y = a:getPosition()
  a:setPosition(x + shiftX, y + shiftY)
  local rope = love.physics.newPulleyJoint(a, b, def.OverA[1], def.OverA[2], def.OverB[1], def.OverB[2], x1 + shiftX, y1 + shiftY, x2, y2, def.Ratio)
  a:setPosition(x, y)
  return rope
end

function Link:beforeSubstep()
  local def = self.def
  if def.MotorSpeed and def.MotorSpeed ~= 0 and def.MotorForce > 0 then
    self.b.body:setAwake(true)
  end
  if def.Type == "Pulley" or def.Min and def.Min > 0 and def.Min < def.Max then
    local x1, y1, x2, y2 = self:anchors()
    local room, ax, ay, bx, by = self:measureStop()
    local speedAX, speedAY = self.a.body:getLinearVelocityFromWorldPoint(x1, y1)
    local speedBX, speedBY = self.b.body:getLinearVelocityFromWorldPoint(x2, y2)
    local metresToCome = (room + (speedAX * ax + speedAY * ay + speedBX * bx + speedBY * by) * self.layer.seconds) / love.physics.getMeter()
    if self.stop and metresToCome > 0.02 then
      self.stop:destroy()
      self.stop = nil
    elseif not self.stop and metresToCome < 0.005 then
      self.stop = self:makeStop(-ax * room, -ay * room)
    end
  end
end

--- A stop that has pushed the wrong way goes, and its push is taken back.
function Link:releaseStop()
  local _, ax, ay, bx, by = self:measureStop()
  local x, y = self.stop:getReactionForce(1)
  local impulse = (x * bx + y * by) / numbers.length(bx, by) * (self.def.Type == "Pulley" and -1 or 1)
  if impulse < 0 then
    local x1, y1, x2, y2 = self:anchors()
    self.a.body:applyLinearImpulse(-impulse * ax, -impulse * ay, x1, y1)
    self.b.body:applyLinearImpulse(-impulse * bx, -impulse * by, x2, y2)
    self.stop:destroy()
    self.stop = nil
  end
end

function Link:afterSubstep()
  if self.stop then
    self:releaseStop()
  end
  if type(self.def.MaxForce) == "number" and self.def.Type ~= "Gear" then
    local sumX, sumY = 0, 0
    for _, joint in pairs({self.stop, unpack(self.thing.joints)}) do
      local x, y = joint:getReactionForce(1 / self.layer.seconds)
      sumX, sumY = sumX + x, sumY + y
    end
    self.load = self.load + numbers.length(sumX, sumY)
  end
end

---@return boolean isBroken
function Link:endStep()
  local force = self.load / self.layer.substeps
  self.load = 0
  return force > numbers.orInfinity(self.def.MaxForce)
end

---@return true
function Link:destroy()
  for _, joint in pairs({self.stop, unpack(self.thing.joints)}) do
    joint:destroy()
  end
  self.thing.joints, self.thing.isRemoved = {}, true
  return true
end

return Link

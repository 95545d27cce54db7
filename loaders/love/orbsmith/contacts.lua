local here = (...):match("^(.*%.)")
local childrenOf = require(here .. "thing").childrenOf
local numbers = require(here .. "numbers")
local clamp, length = numbers.clamp, numbers.length

-- In metres: how far below a one-way side a Body may reach and still land, and how far one may settle with no hit.
local deepestLanding, widestGap, slop = 0.15, 0.03, 0.005
-- Under gravity, a slower approach than this, in m/s, breaks nothing.
local restingSpeed = 0.25

---@type table<string, fun(a: number, b: number): number>
local combinations = {
  Multiply = function(a, b) return a * b end,
  Min = math.min,
  Max = math.max,
  Average = function(a, b) return (a + b) / 2 end,
  Geometric = function(a, b) return math.sqrt(a * b) end,
}

--- What is remembered of two Parts while they touch.
---@class orbsmith.Touch
---@field pointCount integer
---@field missedBounce number? The elasticity of an approach that is too slow for LÖVE to bounce.
---@field passer orbsmith.Actor? The Body that is going through a one-way Shape here.

--- Orbsmith's rules for what touches: Materials and Pairs, conveyors, one-way Shapes, bounces and hits.
---@class orbsmith.ContactRules
---@field layer orbsmith.Layer
---@field metre number
---@field pairs orbsmith.Node[]
---@field touches table<love.Contact, orbsmith.Touch>
---@field hitting table<love.Contact, boolean>
---@field bounces function[] Each gives a missed bounce, after the substep.
---@field hits table<string, number> The impulse that each Body took from each other in this substep.
local ContactRules = {}
ContactRules.__index = ContactRules

---@param layer orbsmith.Layer
---@return orbsmith.ContactRules
function ContactRules.new(layer)
  local self = setmetatable({layer = layer, metre = layer.physics.PixelsPerMetre, touches = {}, hitting = {}, hits = {}, bounces = {}}, ContactRules)
  self.pairs = childrenOf(layer.physics, "Pair")
  --- Calls the rule of that name, if there is one, and then the game's own callback.
  ---@param name string
  ---@return function
  local function callback(name)
    return function(a, b, ...)
      if self[name] and layer.partOf[a] and layer.partOf[b] then
        self[name](self, layer.partOf[a], layer.partOf[b], ...)
      end
      if layer.callbacks[name] then
        layer.callbacks[name](a, b, ...)
      end
    end
  end
  layer.world:setCallbacks(callback("beginContact"), callback("endContact"), callback("preSolve"), callback("postSolve"))
  layer.world:setContactFilter(function(a, b)
    return not (layer.partOf[a] and layer.partOf[b]) or layer.partOf[a]:meets(layer.partOf[b])
  end)
  return self
end

function ContactRules:afterSubstep()
  for _, bounce in ipairs(self.bounces) do
    bounce()
  end
  self.hitting, self.hits, self.bounces = {}, {}, {}
end

---@param contact love.Contact
function ContactRules:endContact(_, _, contact)
  self.touches[contact] = nil
end

---@param a orbsmith.Part
---@param b orbsmith.Part
---@param contact love.Contact
function ContactRules:preSolve(a, b, contact)
  local touch, points = self.touches[contact] or {pointCount = 0}, {contact:getPositions()}
  local isNew, x, y = #points / 2 > touch.pointCount, contact:getNormal()
  self.touches[contact], touch.pointCount = touch, #points / 2
  -- Polygons that meet only corner to corner would snag at a seam in the ground.
  local onlySkinsMeet = a.def.Type == "Polygon" and b.def.Type == "Polygon"
    and math.min(a:reach(y, -x) + b:reach(-y, x), a:reach(-y, x) + b:reach(y, -x)) < 0
  if onlySkinsMeet or self:letsThrough(touch, a, b, x, y) or self:letsThrough(touch, b, a, -x, -y) then
    return contact:setEnabled(false)
  end
  local speeds = {}
  for i = 1, #points, 2 do
    local ax, ay = a.actor.body:getLinearVelocityFromWorldPoint(points[i], points[i + 1])
    local bx, by = b.actor.body:getLinearVelocityFromWorldPoint(points[i], points[i + 1])
    speeds[#speeds + 1] = (ax - bx) * x + (ay - by) * y
  end
  self.hitting[contact] = self.hitting[contact] or isNew and self:isHit(a.actor, b.actor, math.max(unpack(speeds)))
  local friction, elasticity = self:surfaceBetween(a, b)
  local ax, ay = a.actor.body:getWorldVector(unpack(a.shape.SurfaceVelocity))
  local bx, by = b.actor.body:getWorldVector(unpack(b.shape.SurfaceVelocity))
  local isWeightless = length(a.actor.pullX, a.actor.pullY) + length(b.actor.pullX, b.actor.pullY) == 0
  touch.missedBounce = isWeightless and self.hitting[contact] and math.max(unpack(speeds)) <= self.metre and elasticity or nil
  contact:setFriction(friction)
  contact:setRestitution(elasticity * self:bounceFactor(a.actor, b.actor, x, y, (speeds[1] + speeds[#speeds]) / 2))
  contact:setTangentSpeed(((ax - bx) * y - (ay - by) * x) / self.metre)
end

---@param a orbsmith.Part
---@param b orbsmith.Part
---@param contact love.Contact
---@param impulse number
---@param secondImpulse number?
function ContactRules:postSolve(a, b, contact, impulse, _, secondImpulse)
  if self.hitting[contact] then
    local one, other = a.actor.thing.id, b.actor.thing.id
    local key = math.min(one, other) .. " " .. math.max(one, other)
    self.hits[key] = (self.hits[key] or 0) + impulse + (secondImpulse or 0)
    a.actor.isBroken = a.actor.isBroken or self.hits[key] > a.actor.toughness
    b.actor.isBroken = b.actor.isBroken or self.hits[key] > b.actor.toughness
    local touch = self.touches[contact]
    if touch.missedBounce then
      local push, points, x, y = touch.missedBounce * (impulse + (secondImpulse or 0)), {contact:getPositions()}, contact:getNormal()
      local atX, atY = (points[1] + points[#points - 1]) / 2, (points[2] + points[#points]) / 2
      self.bounces[#self.bounces + 1] = function()
        a.actor.body:applyLinearImpulse(-push * x, -push * y, atX, atY)
        b.actor.body:applyLinearImpulse(push * x, push * y, atX, atY)
      end
    end
  end
end

--- Closing a gap too small to see, as in a stack that was placed by eye, is no hit.
---@param a orbsmith.Actor
---@param b orbsmith.Actor
---@param speed number
---@return boolean
function ContactRules:isHit(a, b, speed)
  local ax, ay, bx, by = a.body:getX() - a.homeX, a.body:getY() - a.homeY, b.body:getX() - b.homeX, b.body:getY() - b.homeY
  local pull, gap = math.max(length(a.pullX, a.pullY), length(b.pullX, b.pullY)), widestGap * self.metre
  local isSettling = length(ax - bx, ay - by) < gap and speed ^ 2 < 2 * pull * (math.max(length(ax, ay), length(bx, by)) + gap)
  return speed > (pull > 0 and restingSpeed or 0.01) * self.metre and not isSettling
end

---@param one orbsmith.Part
---@param other orbsmith.Part
---@return number friction, number elasticity
function ContactRules:surfaceBetween(one, other)
  if one.actor.thing.data.Slick or other.actor.thing.data.Slick then
    return 0, 0
  end
  local a, b, physics, pair = one.shape, other.shape, self.layer.physics, nil
  for _, each in ipairs(self.pairs) do
    pair = pair or (each.A == a.Material and each.B == b.Material or each.A == b.Material and each.B == a.Material) and each
  end
  return physics.FrictionScale * (pair and pair.Friction or combinations[physics.CombineFriction](a.Friction, b.Friction)),
    pair and pair.Elasticity or combinations[physics.CombineElasticity](a.Elasticity, b.Elasticity)
end

--- What does not arrive on a solid side goes on through, until the whole Body is clear.
---@param touch orbsmith.Touch
---@param ledge orbsmith.Part
---@param other orbsmith.Part
---@param x number The normal, out of the ledge.
---@param y number
---@return boolean
function ContactRules:letsThrough(touch, ledge, other, x, y)
  if ledge.def.Facing and not touch.passer then
    local isOneWay, parts, lowest = ledge.shape.OneWay, {other}, -math.huge
    for _, each in pairs(isOneWay and self.touches or {}) do
      parts = each.passer == other.actor and other.actor.parts or parts
    end
    for _, part in ipairs(parts) do
      lowest = part.shape.Sensor and lowest or math.max(lowest, part:reach(-x, -y))
    end
    local upX, upY = ledge.actor.body:getWorldVector(unpack(ledge.def.Facing))
    local isDeep = ledge:reach(x, y) + lowest > deepestLanding * self.metre
    if upX * x + upY * y < (isOneWay and 0.5 or 0.2) or isDeep or isOneWay and other.actor.thing.data.DropsThrough then
      touch.passer = other.actor
    end
  end
  return touch.passer ~= nil
end

--- Box2D adds a whole step's gravity before a bounce, wherever in the step that falls. This factor takes the excess off.
---@param a orbsmith.Actor
---@param b orbsmith.Actor
---@param x number The normal.
---@param y number
---@param speed number
---@return number
function ContactRules:bounceFactor(a, b, x, y, speed)
  ---@param actor orbsmith.Actor
  ---@return number
  local function travelOf(actor)
    return actor.isDynamic and (actor.body:getX() - actor.startX) * x + (actor.body:getY() - actor.startY) * y or 0
  end
  local seconds, part, least = self.layer.seconds, self.layer.part, slop * self.metre
  local travel, isCoasting = travelOf(a) - travelOf(b), a.isCoasting or b.isCoasting
  local pullA, pullB = a.pullX * x + a.pullY * y, b.pullX * x + b.pullY * y
  if travel == 0 and not (isCoasting and part > 0) then
    local gained = seconds * (a.pullShare * pullA - b.pullShare * pullB)
    return speed + gained > least and clamp(speed / (speed + gained), 0, 2) or 1
  end
  local stretch = seconds * (isCoasting and self.layer.space.Split or 1)
  local elapsed = clamp(travel / speed, 0, seconds) + (isCoasting and part * seconds or 0)
  local excess = (pullA - pullB) * (stretch - 2 * elapsed + (travel ~= 0 and 1.9 * least / speed or 0))
  return speed > least and clamp(1 - excess / speed, 0, 2) or 1
end

return ContactRules

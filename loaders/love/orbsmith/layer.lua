local here = (...):match("^(.*%.)")
local Actor = require(here .. "actor")
local ContactRules = require(here .. "contacts")
local Link = require(here .. "link")
local Thing = require(here .. "thing")
local applyZones = require(here .. "zones")
local childrenOf = Thing.childrenOf

---@class orbsmith.Layer
---@field data orbsmith.Node
---@field world love.World Add your own bodies to it, but let the Level step it, and set your callbacks in `callbacks`.
---@field callbacks {beginContact: function?, endContact: function?, preSolve: function?, postSolve: function?}
---@field things orbsmith.Thing[]
---@field physics orbsmith.Node
---@field space orbsmith.Node
---@field substeps integer
---@field seconds number The length of a substep.
---@field part integer Which part of one of the world's Substeps is being solved, from 0.
---@field ground orbsmith.Actor
---@field actors orbsmith.Actor[]
---@field actorsById table<integer, orbsmith.Actor>
---@field partOf table<love.Fixture, orbsmith.Part> A fixture that the game adds has none, and keeps LÖVE's own rules.
---@field zones orbsmith.Part[]
---@field links orbsmith.Link[]
---@field fractures table<integer, orbsmith.Node>
---@field rules orbsmith.ContactRules
local Layer = {}
Layer.__index = Layer

---@generic T
---@param items T[]
---@param goes fun(item: T): boolean?
local function removeIf(items, goes)
  for i = #items, 1, -1 do
    if goes(items[i]) then
      table.remove(items, i)
    end
  end
end

---@param data orbsmith.Node
---@param physics orbsmith.Node
---@return orbsmith.Layer
function Layer.new(data, physics)
  local space = childrenOf(data, "WorldSpace")[1]
  local self = setmetatable({data = data, physics = physics, space = space, substeps = physics.Substeps * space.Split, part = 0}, Layer)
  self.callbacks, self.things, self.actors, self.actorsById, self.partOf, self.zones, self.links, self.fractures = {}, {}, {}, {}, {}, {}, {}, {}
  self.seconds = 1 / physics.StepsPerSecond / self.substeps
  self.world = love.physics.newWorld(space.Gravity[1], space.Gravity[2])
  self.rules = ContactRules.new(self)
  for _, fracture in ipairs(childrenOf(physics, "Fracture")) do
    self.fractures[fracture.BodyID or 0] = fracture
  end
  self:addThing(space)
  self.ground = self:addActor(childrenOf(space, "StaticBody")[1])
  for _, node in ipairs(childrenOf(space, "Body")) do
    self:addActor(node)
  end
  for _, nodes in ipairs({childrenOf(space, "Joint"), childrenOf(physics, "Constraint")}) do
    for _, node in ipairs(nodes) do
      self.links[#self.links + 1] = self.actorsById[node.BodyA] and Link.new(self, self:addThing(node))
    end
  end
  self:addInstances()
  return self
end

---@param node orbsmith.Node
---@return orbsmith.Thing
function Layer:addThing(node)
  self.things[#self.things + 1] = Thing.new(node, self)
  return self.things[#self.things]
end

---@param node orbsmith.Node
---@return orbsmith.Actor
function Layer:addActor(node)
  local actor = Actor.new(self, self:addThing(node))
  self.actors[#self.actors + 1], self.actorsById[node.ID] = actor, actor
  return actor
end

function Layer:addInstances()
  local byId = {}
  for _, thing in ipairs(self.things) do
    byId[thing.id] = thing
  end
  for _, node in ipairs(childrenOf(self.data, "Instance")) do
    local members = self:addThing(node).members
    for _, member in ipairs(childrenOf(node, "Member")) do
      members[#members + 1] = byId[member.Element]
    end
  end
end

function Layer:takeSubstep()
  for _, actor in ipairs(self.actors) do
    if actor.isDynamic and actor.body:isActive() then
      applyZones(actor, self)
      actor:beforeSubstep()
    end
  end
  for _, link in ipairs(self.links) do
    link:beforeSubstep()
  end
  self.world:update(self.seconds, self.physics.VelocityIterations, self.physics.PositionIterations)
  for _, link in ipairs(self.links) do
    link:afterSubstep()
  end
  self.rules:afterSubstep()
end

---@param onSubstep fun(layer: orbsmith.Layer)
---@return orbsmith.Thing[] broken
function Layer:step(onSubstep)
  for i = 0, self.substeps - 1 do
    self.part = i % self.space.Split
    onSubstep(self)
    self:takeSubstep()
  end
  local broken = {}
  for _, actor in ipairs(self.actors) do
    if actor:hasLeftBounds() then
      actor.body:setActive(false)
      removeIf(self.links, function(link) return link.carriers[actor] and link:destroy() end)
    end
    broken[#broken + 1] = actor.isBroken and actor.thing or nil
  end
  for _, link in ipairs(self.links) do
    broken[#broken + 1] = link:endStep() and link.thing or nil
  end
  return broken
end

---@param thing orbsmith.Thing
function Layer:destroy(thing)
  if thing:isGone() or thing.tag == "StaticBody" or thing.tag == "WorldSpace" then
    return
  end
  for _, member in ipairs(thing.members) do
    self:destroy(member)
  end
  thing.isRemoved = true
  local actor = self.actorsById[thing.owner.id]
  local whole = thing.tag == "Body" and actor
  removeIf(self.links, function(link)
    return (link.thing == thing or link.a == whole or link.b == whole or link.carriers[whole]) and link:destroy()
  end)
  removeIf(self.zones, function(zone) return zone.thing:isGone() end)
  if whole then
    for _, node in ipairs(childrenOf(self.fractures[thing.id], "Piece")) do
      local piece = self.actorsById[node.BodyID]
      if piece then
        piece:burstFrom(whole)
      end
    end
    removeIf(self.actors, function(each) return each == whole end)
    self.actorsById[thing.id] = nil
    whole.body:destroy()
  elseif actor then
    -- Box2D works the mass out anew when a fixture goes, so it is put back.
    local mass, inertia = actor.body:getMass(), actor.body:getInertia()
    removeIf(actor.parts, function(part) return part.thing == thing end)
    for _, fixture in ipairs(thing.fixtures) do
      fixture:destroy()
    end
    actor.body:setMassData(0, 0, mass, inertia)
  end
end

return Layer

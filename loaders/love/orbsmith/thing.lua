--- A node of a flat file. Its attributes have the names that the property reference gives.
---@alias orbsmith.Node table<string, any>

--- An Element, an Instance or a Constraint. A body's, a fixture's and a joint's user data is its Thing.
---@class orbsmith.Thing
---@field tag string "Body", "Shape", "Joint", "Sprite", "TileMap", "Instance" and so on. A Marker is a Shape.
---@field id integer
---@field name string
---@field data orbsmith.Node
---@field properties table<string, any> Its custom properties, with those of its Class.
---@field behaviours table<string, orbsmith.Node> The parameters of its Behaviours, by their Type.
---@field body love.Body? The body that it is, or is on.
---@field fixtures love.Fixture[]
---@field joints love.Joint[] The first is the Joint itself. Others stand in for limits that LÖVE lacks.
---@field members orbsmith.Thing[] What an Instance is made of.
---@field owner orbsmith.Thing The Body or the StaticBody that it is on, or else itself.
---@field parent orbsmith.Thing? The Thing that it goes with.
---@field layer orbsmith.Layer
---@field isRemoved boolean?
local Thing = {}
Thing.__index = Thing

---@param node orbsmith.Node?
---@param tag string
---@return orbsmith.Node[]
function Thing.childrenOf(node, tag)
  local found = {}
  for _, child in ipairs(node and node.children or {}) do
    found[#found + 1] = child.tag == tag and child or nil
  end
  return found
end

---@param data orbsmith.Node
---@param layer orbsmith.Layer
---@return orbsmith.Thing
function Thing.new(data, layer)
  local self = setmetatable({tag = data.tag, id = data.ID or 0, name = data.Name or "", data = data, layer = layer}, Thing)
  self.owner, self.properties, self.behaviours, self.fixtures, self.joints, self.members = self, {}, {}, {}, {}, {}
  for _, property in ipairs(Thing.childrenOf(data, "Property")) do
    self.properties[property.Name] = property.Value
  end
  for _, behaviour in ipairs(Thing.childrenOf(data, "Behaviour")) do
    self.behaviours[behaviour.Type] = behaviour
  end
  return self
end

---@return boolean
function Thing:isGone()
  return self.isRemoved == true or self.parent ~= nil and self.parent:isGone()
end

---@return boolean
function Thing:isShown()
  return not self:isGone() and self.data.Visible and (not self.body or self.body:isActive())
end

--- Where it is in its Layer now. It must not be gone. An Instance stays where it was placed.
---@return number x, number y
function Thing:getPosition()
  if self.joints[1] then
    local _, _, x, y = self.joints[1]:getAnchors()
    return x, y
  end
  local x, y = unpack(self.tag ~= "Body" and self.data.Position or {0, 0})
  if self.data.Transform then
    local a, b, c, d, left, top = unpack(self.data.Transform)
    local u, v = unpack(self.data.Pivot or {0, 0})
    x, y = a * u + c * v + left, b * u + d * v + top
  end
  if self.body then
    return self.body:getWorldPoint(x, y)
  end
  return x, y
end

--- Runs a Joint's motor at this share of its speed.
---@param throttle number From -1 to 1.
function Thing:drive(throttle)
  local joint = self.joints[1] --[[@as love.RevoluteJoint?]]
  if joint and joint.setMotorSpeed then
    local speed = throttle * (self.data.MotorSpeed or 0)
    joint:setMotorSpeed(joint:getType() == "prismatic" and speed or math.rad(speed))
  end
end

return Thing

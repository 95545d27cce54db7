local common = require("behaviours.lib.common")

local Driver = orb.behaviour{
  help = "Keys drive the motors of a vehicle, or one motor. On a Body, it works every Wheel and motor of that Body.",
  on = {"Body", "Joint"},
  signals = {"Hurt"},
  {"Speed", type = "Number", unit = "°/s", min = 0, help = "How fast the motors go. Unset, each goes at its own Speed."},
  {"Brake", 0.5, min = 0, max = 1, help = "How hard the motors hold while no key is held. At 0 they roll freely."},
  {"Forward", "right", help = "The action or the key that drives forward."},
  {"Back", "left", help = "The action or the key that drives back."},
  {"Sound", "sounds/engine.wav", type = "Sound", help = "Loops while it is driven."},
  {"FallLimit", 1500, unit = "px", min = 0, advanced = true, help = "A vehicle is sent back after a fall this far into nothing."},
  {"HurtSound", "sounds/hurt.wav", type = "Sound", advanced = true, help = "Plays when a vehicle is sent back."},
}

---@class Motor
---@field joint Element
---@field sense integer The Throttle that drives forward.
---@field force number Its MotorForce while it is driven.
---@field given number The MotorForce that it last got from here. Any other was set by hand.

local usualSpeed = 720

---The Joints to drive: those that have a motor, or else the Wheels, or else the Pivots.
---@param element Element
---@return Element[]
local function motorJointsOf(element)
  local powered, wheels, pivots = {}, {}, {}
  for _, joint in ipairs(element.Kind == "Joint" and {element} or element:joints()) do
    local kind = joint.Type
    if kind == "Wheel" or kind == "Pivot" or kind == "Piston" then
      table.insert(joint.MotorForce > 0 and powered or kind == "Wheel" and wheels or pivots, joint)
    end
  end
  return #powered > 0 and powered or #wheels > 0 and wheels or pivots
end

---A force or a torque that can move both Bodies of a Joint up a fair slope.
---@param joint Element
---@return number
local function fittingForce(joint)
  local mass, radius = 0, math.huge
  for _, body in ipairs({joint.BodyA, joint.BodyB}) do
    if body.Kind == "Body" then
      local box = body:bounds()
      mass, radius = mass + math.min(body.Mass, 1000), math.min(radius, (box.right - box.left) / 2)
    end
  end
  local weight = mass * math.max(common.gravityAt(joint):length(), 500)
  return joint.Type == "Piston" and 2 * weight or 0.3 * weight * math.max(radius, 10)
end

function Driver:OnLoad()
  local element = self.Element
  self.motors, self.poses = {}, {}
  for _, joint in ipairs(motorJointsOf(element)) do
    if joint.MotorForce == 0 then joint.MotorForce = fittingForce(joint) end
    if joint.MotorSpeed == 0 then joint.MotorSpeed = usualSpeed end
    -- A vehicle goes right when its wheels turn clockwise, however its Joints were drawn.
    local sense = element == joint and 1 or common.sign(joint.MotorSpeed) * (joint.BodyB == element and -1 or 1)
    table.insert(self.motors, {joint = joint, sense = sense, force = joint.MotorForce, given = joint.MotorForce})
    joint.Throttle = 0
  end
  if element.Kind ~= "Body" then return end
  local lowest = self:notePoses(element)
  self.home, self.lastFloor = element.Position, element.Position.y
  self.height = lowest - element.Position.y
end

---Notes how a Body and all that is joined to it lie, and returns the y of their lowest point.
---@param body Element
---@return number
function Driver:notePoses(body)
  if body.Kind ~= "Body" or self.poses[body] then return -math.huge end
  self.poses[body] = {offset = body.Position - self.Element.Position, angle = body.Angle}
  local lowest = body:bounds().bottom
  for _, joint in ipairs(body:joints()) do
    lowest = math.max(lowest, self:notePoses(joint.BodyA), self:notePoses(joint.BodyB))
  end
  return lowest
end

function Driver:OnUpdate()
  self:drive(common.axis(self.Back, self.Forward))
  local body = self.Element
  if self.home and body.Position.y - self.lastFloor > self.FallLimit then
    local below = body.Position + orb.vec(0, 2 * self.height + 50)
    if body:probe(below, below + orb.vec(0, 4 * self.FallLimit)) then self.lastFloor = body.Position.y else self:sendBack() end
  end
end

function Driver:OnIdle()
  self:drive(0)
end

function Driver:OnLeaveBounds()
  self:sendBack()
end

function Driver:OnUnload()
  self:drive(0)
end

---@param direction integer
function Driver:drive(direction)
  for _, motor in ipairs(self.motors) do
    local joint = motor.joint
    if joint.Alive then
      if joint.MotorForce ~= motor.given then motor.force = joint.MotorForce end
      motor.given = direction ~= 0 and motor.force or motor.force * self.Brake
      if joint.MotorForce ~= motor.given then joint.MotorForce = motor.given end
      if joint.Throttle ~= direction * motor.sense then joint.Throttle = direction * motor.sense end
      local speed = self.Speed and self.Speed * (joint.MotorSpeed < 0 and -1 or 1)
      if speed and joint.MotorSpeed ~= speed then joint.MotorSpeed = speed end
    end
  end
  if direction ~= 0 and not self.hum and self.Sound ~= "" then
    self.hum = orb.playSound(self.Sound, {At = self.Element, Loop = true})
  elseif direction == 0 and self.hum then
    orb.stopSound(self.hum)
    self.hum = nil
  end
end

---A Checkpoint calls this with the point that the wheels should come back to.
---@param point Vector
function Driver:setHome(point)
  self.home = point - orb.vec(0, self.height + 4)
end

function Driver:sendBack()
  if not self.home or self.sentBackAt == orb.time() then return end
  self.sentBackAt, self.lastFloor = orb.time(), self.home.y
  common.play(self.HurtSound)
  self.Element:emit("Hurt")
  self.Element:signal("Hurt")
  for body, pose in pairs(self.poses) do
    if body.Alive then
      body.Position, body.Angle, body.Enabled = self.home + pose.offset, pose.angle, true
      body.Velocity, body.AngularVelocity = {0, 0}, 0
    end
  end
end

return Driver

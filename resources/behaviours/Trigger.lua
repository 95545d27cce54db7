local common = require("behaviours.lib.common")

local Trigger = orb.behaviour{
  help = "A pressure plate or a switch. It signals On and Off to its Wires, and plays its Clips named on and off.",
  on = {"Shape", "Body"},
  signals = {"On", "Off"},
  {"Mode", "Plate", choices = {"Plate", "Switch", "Once"},
    help = "A Plate is on while something is on it. A Switch changes at each touch. Once stays on."},
  {"By", "", help = "Only what has this Name, Class or Behaviour works it. Blank is any Body."},
  {"Sound", "sounds/switch.wav", type = "Sound", help = "Plays when it changes."},
}

function Trigger:OnLoad()
  self.touches = {} -- How many of its own Shapes each other Shape touches.
  self.isOn, self.isPressed = false, false
end

---@param other Element
function Trigger:OnCollide(other)
  if other.Parent.Kind == "Body" and not other.Sensor and (self.By == "" or common.isMeant(self.By, other)) then
    self.touches[other] = (self.touches[other] or 0) + 1
    self:press(true, other)
  end
end

---@param other Element
function Trigger:OnSeparate(other)
  local count = self.touches[other]
  self.touches[other] = count and count > 1 and count - 1 or nil
end

function Trigger:OnUpdate()
  if not self.isPressed then return end
  for shape in pairs(self.touches) do
    if not shape.Alive then self.touches[shape] = nil end
  end
  self:press(next(self.touches) ~= nil)
end

---@param isPressed boolean
---@param other? Element
function Trigger:press(isPressed, other)
  if isPressed == self.isPressed then return end
  self.isPressed = isPressed
  local isOn = self.isOn or isPressed
  if self.Mode == "Plate" then
    isOn = isPressed
  elseif self.Mode == "Switch" then
    isOn = self.isOn ~= isPressed
  end
  if isOn == self.isOn then return end
  self.isOn = isOn
  common.play(self.Sound, self.Element)
  self.Element:playClip(isOn and "on" or "off")
  self.Element:signal(isOn and "On" or "Off", other)
end

return Trigger

local common = require("behaviours.lib.common")

local Checkpoint = orb.behaviour{
  help = "Once the player has touched it, a Hazard sends them back to its foot. It then plays its Clip named on.",
  on = {"Shape", "Body"},
  signals = {"Reached"},
  {"Sound", "sounds/checkpoint.wav", type = "Sound", help = "Plays when it is reached."},
}

---The middle of a box's lower edge, or the ground's surface if the box reaches into the ground.
---@param box Box
---@param body Element
---@return Vector
local function footOf(box, body)
  local x = (box.left + box.right) / 2
  local ground = body:probe({x, (box.top + box.bottom) / 2}, {x, box.bottom})
  return ground and ground.point or orb.vec(x, box.bottom)
end

function Checkpoint:OnLoad()
  common.makePassable(self.Element)
end

---@param other Element
function Checkpoint:OnCollide(other)
  local element, player = self.Element, common.playerOf(other)
  if not player or player.checkpoint == element then return end
  if player.checkpoint and player.checkpoint.Alive then player.checkpoint:playClip("off") end
  player.checkpoint = element
  player:setHome(footOf(element:bounds(), player.Element))
  common.play(self.Sound, element)
  element:playClip("on")
  element:emit()
  element:signal("Reached", other)
end

return Checkpoint

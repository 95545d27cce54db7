local common = require("behaviours.lib.common")

local Goal = orb.behaviour{
  help = "The end of a level. When the player touches it, it sets off its Emitters and loads the next world.",
  on = {"Shape", "Body"},
  signals = {"Reached"},
  {"World", type = "World", help = "The world that follows. With none, the game stays here."},
  {"Delay", 0, unit = "s", min = 0, help = "How long it waits before the next world."},
  {"By", "", help = "Only what has this Name, Class or Behaviour reaches it. Blank is the player."},
  {"Sound", "sounds/goal.wav", type = "Sound", help = "Plays when it is reached."},
}

function Goal:OnLoad()
  common.makePassable(self.Element)
end

---@param other Element
function Goal:OnCollide(other)
  if self.isReached or not common.isMeant(self.By, other) then return end
  self.isReached = true
  common.play(self.Sound)
  self.Element:emit()
  self.Element:signal("Reached", other)
  if self.World == "" then return end
  if self.Delay > 0 then orb.pause(self.Delay) end
  orb.loadWorld(self.World)
end

return Goal

local common = require("behaviours.lib.common")

local Hazard = orb.behaviour{
  help = "Spikes or lava. It sends the player back to the last Checkpoint, or to the start.",
  on = {"Shape", "Body", "TileMap"},
  signals = {"Touched"},
  {"TileClass", "", help = "On a TileMap, only tiles of this Class hurt. Blank is all of them."},
}

---@param other Element
---@param contact Contact
function Hazard:OnCollide(other, contact)
  local player = common.playerOf(other)
  if player and (self.TileClass == "" or not contact.tile or contact.tile.Class == self.TileClass) then
    self.Element:signal("Touched", other)
    player:sendBack()
  end
end

return Hazard

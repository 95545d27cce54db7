local common = require("behaviours.lib.common")

local Collectible = orb.behaviour{
  help = "A coin or a key. When the player touches it, it adds to a counter, sets off its Emitters, and goes. " ..
    "On a TileMap, each Sensor tile is one.",
  on = {"Shape", "Body", "TileMap"},
  signals = {"Collected"},
  {"Counter", "coins", help = "The counter that it adds to. A Sprite's Text shows it as {coins}."},
  {"Amount", 1, help = "How much it adds."},
  {"By", "", help = "Only what has this Name, Class or Behaviour collects it. Blank is the player."},
  {"Sound", "sounds/coin.wav", type = "Sound", help = "Plays when it is collected."},
}

function Collectible:OnLoad()
  common.makePassable(self.Element)
end

---@param other Element
---@param contact Contact
function Collectible:OnCollide(other, contact)
  local element = self.Element
  local isTile = element.Kind == "TileMap"
  if not common.isMeant(self.By, other) or (isTile and not element:getTile(contact.cell)) then return end
  orb.setCounter(self.Counter, orb.counter(self.Counter) + self.Amount)
  common.play(self.Sound, other)
  element:signal("Collected", other)
  if isTile then
    element:setTile(contact.cell)
  else
    common.wholeOf(element):emit()
    common.wholeOf(element):release()
  end
end

return Collectible

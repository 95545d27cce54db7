local common = require("behaviours.lib.common")

local Ladder = orb.behaviour{
  help = "A Character climbs it with up and down. Tiles of the Class Ladder work too.",
  on = {"Shape", "Body", "TileMap"},
}

function Ladder:OnLoad()
  if self.Element.Kind == "TileMap" then
    self.Element.Collision, self.Element.Sensor = "AllTiles", true
  end
  common.makePassable(self.Element)
end

return Ladder

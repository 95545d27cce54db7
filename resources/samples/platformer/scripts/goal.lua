local game = require("scripts/game")

-- OnCollide of the flag. Its property Next names the world that follows.
return function(self, other)
  if other.Parent.Name ~= "Player" then return end
  if self.Properties.Next then
    orb.loadWorld(self.Properties.Next)
  else
    game.isWon = true
    orb.find("Banner").Text = "You made it, with " .. game.coins .. " coins!"
  end
end

local game = require("scripts/game")

-- OnCollide of a coin.
return function(self, other)
  if other.Parent.Name ~= "Player" then return end
  self:setEventHandler("OnCollide", nil)
  game.coins = game.coins + 1
  game.showCoins()

  local picture = self.Children[1]
  picture:moveTo(0, -50, 0.3, "Out")
  orb.pause(picture:fadeTo(0, 0.3))
  self:release()
end

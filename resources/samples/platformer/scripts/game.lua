-- What outlasts a world. A module is loaded once for the whole run.
local game = {coins = 0, falls = 0, isWon = false}

function game.showCoins()
  orb.find("Score").Text = "× " .. game.coins
end

function game.respawn()
  local player = orb.find("Player")
  game.falls = game.falls + 1
  player.Position = game.start
  player.Velocity = {0, 0}
  player.Enabled = true
end

return game

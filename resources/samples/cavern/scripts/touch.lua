-- OnCollide of the miner's Shape. The contact says which tile was touched, and in which cell.
local gems = 0

local byClass = {}

function byClass.Gem(_, map, contact)
  map:setTile(contact.cell, nil)
  gems = gems + contact.tile.Properties.Worth
  orb.find("Score").Text = string.format("%d", gems)
end

function byClass.Crumbly(_, map, contact)
  orb.pause(0.4)
  map:setTile(contact.cell, nil)
  orb.pause(2)
  map:setTile(contact.cell, contact.tile.Number)
end

function byClass.Spikes(miner)
  miner.Position = {72, 184}
  miner.Velocity = {0, 0}
end

function byClass.Door()
  orb.find("Score").Text = string.format("You found the way out, with %d gems!", gems)
end

return function(self, other, contact)
  local act = contact.tile and byClass[contact.tile.Class]
  if act then act(self.Parent, other, contact) end
end

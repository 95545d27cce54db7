local ladders = {}

---Whether a ladder is at a point: something with the Ladder Behaviour, or a Shape or a tile of the Class Ladder.
---@param space Element
---@param x number
---@param y number
---@return boolean
function ladders.isAt(space, x, y)
  for _, found in ipairs(space:query(x - 1, y - 0.5, x + 1, y + 0.5)) do
    local ladder = found:behaviour("Ladder") or found.Parent:behaviour("Ladder")
    local tile = found.Kind == "TileMap" and found:getTile(found:cellAt({x, y}))
    if (ladder and ladder.Active) or (tile and tile.Class or found.Class):lower() == "ladder" then return true end
  end
  return false
end

return ladders

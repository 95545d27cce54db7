-- What several Behaviours need. Yours can use it too: require("behaviours.lib.common").
local common = {}

---@param number number
---@return integer
function common.sign(number)
  return number > 0 and 1 or number < 0 and -1 or 0
end

---Gives -1, 0 or 1 for two opposed actions.
---@param back string
---@param forward string
---@return integer
function common.axis(back, forward)
  return (orb.held(forward) and 1 or 0) - (orb.held(back) and 1 or 0)
end

---Moves a number toward a goal, by at most `most`.
---@param number number
---@param goal number
---@param most number
---@return number
function common.approach(number, goal, most)
  return number + math.max(-most, math.min(most, goal - number))
end

---@param vector Vector
---@param degrees number
---@return Vector
function common.turned(vector, degrees)
  local cos, sin = math.cos(math.rad(degrees)), math.sin(math.rad(degrees))
  return orb.vec(vector.x * cos - vector.y * sin, vector.x * sin + vector.y * cos)
end

---@param element Element
---@return Vector
function common.centreOf(element)
  local box = element:bounds()
  return element.Kind == "Body" and element.Position or orb.vec(box.left + box.right, box.top + box.bottom) / 2
end

---@param element Element
---@return Vector
function common.gravityAt(element)
  return element.Space.Gravity or orb.world.Gravity
end

---@param element Element
---@return boolean
function common.isLoose(element)
  return element.Kind == "Body" and not element.Manual and element.Mass < math.huge
end

---The Element and all below it that are of one kind.
---@param root Element
---@param kind string
---@param found? Element[]
---@return Element[]
function common.partsOf(root, kind, found)
  found = found or {}
  if root.Kind == kind then found[#found + 1] = root end
  for _, child in ipairs(root.Children) do common.partsOf(child, kind, found) end
  return found
end

---A Body's only Shape stands for the Body.
---@param element Element
---@return Element
function common.wholeOf(element)
  local parent = element.Parent
  if parent and parent.Kind == "Body" and element.Kind == "Shape" and #common.partsOf(parent, "Shape") == 1 then
    return parent
  end
  return element
end

---Makes Sensors of the Shapes of something that does not fall, so that it is in nobody's way.
---@param element Element
function common.makePassable(element)
  if common.isLoose(common.wholeOf(element)) then return end
  for _, shape in ipairs(common.partsOf(element, "Shape")) do shape.Sensor = true end
end

---The Character or the Driver that a solid Shape belongs to. A wheel belongs to the Driver of its vehicle.
---@param shape Element
---@return Behaviour?
function common.playerOf(shape)
  local body = shape.Parent
  if not body or body.Kind ~= "Body" or shape.Sensor then return nil end
  local own = body:behaviour("Character") or body:behaviour("Driver")
  for _, joint in ipairs(body:joints()) do
    own = own or joint.BodyA:behaviour("Driver") or joint.BodyB:behaviour("Driver")
  end
  return own
end

---Whether a Shape or its Body has the Name, the Class or the Behaviour `by`. Blank asks for the player.
---@param by string
---@param shape Element
---@return boolean
function common.isMeant(by, shape)
  local body = shape.Parent or shape
  if by == "" then return common.playerOf(shape) ~= nil or body == orb.world.CameraTarget end
  for _, element in ipairs({shape, body}) do
    if element.Name == by or element.Class == by or element:behaviour(by) then return true end
  end
  return false
end

---Plays a sound at an Element, unless the path is blank.
---@param path string
---@param at? Element
function common.play(path, at)
  if path ~= "" then orb.playSound(path, {At = at}) end
end

---Plays the first of these Clips that the Element has.
---@param element Element
---@param ... string
function common.playFirstClip(element, ...)
  for _, name in ipairs({...}) do
    if element:playClip(name) then return end
  end
end

---Returns a function that turns the Element's pictures left or right. They start by facing `first`, 1 or -1.
---@param element Element
---@param first integer
---@return fun(direction: number)
function common.facer(element, first)
  local facing = first
  return function(direction)
    if direction * facing >= 0 then return end
    facing = -facing
    for _, sprite in ipairs(common.partsOf(element, "Sprite")) do
      sprite.FlipHorizontal = not sprite.FlipHorizontal
    end
  end
end

return common

-- How a Body keeps to the ground. It has no friction, so that it never sticks to a wall, and holds its own speed.
local common = require("behaviours.lib.common")

local walking = {}

---@class Footing
---@field shape Element
---@field normal Vector It points into the ground.
---@field point Vector
---@field gap number? Set if the Body does not touch it yet, to how far below it lies, in px.

---@param body Element
function walking.prepare(body)
  body.Manual = false
  body.Moment = math.huge
  body.AngularVelocity = 0
  body.Slick = true
end

---How fast the ground moves under the feet, as a platform or as a conveyor.
---@param ground Footing
---@return Vector
function walking.velocityOf(ground)
  local holder = ground.shape.Parent or ground.shape
  local velocity, angle = orb.vec(0, 0), 0
  if holder.Kind == "Body" then
    local arm = ground.point - holder.Position
    velocity, angle = holder.Velocity + orb.vec(-arm.y, arm.x) * math.rad(holder.AngularVelocity), holder.Angle
  end
  if ground.shape.Kind == "Shape" then velocity = velocity + common.turned(ground.shape.SurfaceVelocity, angle) end
  return velocity
end

---Returns the ground that the Body touches, and its contacts with walls, at -1 for the left and 1 for the right.
---@param body Element
---@param maxSlope number In degrees.
---@param direction number The way that it is going, which decides between two slopes.
---@return Footing?, table<integer, Contact>
function walking.feel(body, maxSlope, direction)
  local flattestWall = math.cos(math.rad(maxSlope + 0.5))
  local ground, best, walls = nil, -math.huge, {}
  for _, contact in ipairs(body:contacts()) do
    local normal = contact.normal
    local rank = direction == 0 and normal.y or normal.x * direction
    if normal.y >= flattestWall and rank > best then
      ground, best = {shape = contact.shape, normal = normal, point = contact.point}, rank
    elseif normal.y < flattestWall and normal.y > -0.5 then
      walls[common.sign(normal.x)] = contact
    end
  end
  return ground, walls
end

---Looks for ground at one x, from `above` px over the feet to `below` px under them.
---@param body Element
---@param x number
---@param above number
---@param below number
---@param maxSlope number
---@return Footing?
function walking.groundAt(body, x, above, below, maxSlope)
  local feet = body:bounds().bottom
  local hit = body:probe({x, feet - above}, {x, feet + below})
  if not hit or -hit.normal.y < math.cos(math.rad(maxSlope + 0.5)) then return nil end
  return {shape = hit.shape, normal = -hit.normal, point = hit.point, gap = hit.point.y - feet}
end

---The ground that a Body has just lost touch with, over a crest or down a step.
---@param body Element
---@param reach number In px.
---@param maxSlope number
---@return Footing?
function walking.groundJustBelow(body, reach, maxSlope)
  local box, nearest = body:bounds(), nil
  for _, x in ipairs({box.left + 0.5, (box.left + box.right) / 2, box.right - 0.5}) do
    local found = walking.groundAt(body, x, (box.bottom - box.top) / 3, reach, maxSlope)
    if found and (not nearest or found.gap < nearest.gap) then nearest = found end
  end
  return nearest
end

---@param body Element
---@param velocity Vector
function walking.setVelocity(body, velocity)
  local change = velocity - body.Velocity
  if change:length() > 1e-3 then body:applyImpulse(change * body.Mass) end
end

---Moves the Body along the ground at `speed` for this step, and returns the velocity that it gave it.
---@param body Element
---@param ground Footing
---@param speed number
---@param dt number
---@return Vector
function walking.walk(body, ground, speed, dt)
  local normal, carried = ground.normal, walking.velocityOf(ground)
  local along = orb.vec(normal.y, -normal.x)
  -- On a loose Body it keeps its own fall, so that its weight tips a see-saw and sags a bridge.
  local sinking = (common.isLoose(ground.shape.Parent) and not ground.gap and body.Velocity or carried):dot(normal)
  sinking = sinking + math.max((ground.gap or 0) - 0.5, 0) * normal.y / dt
  local velocity = along * (carried:dot(along) + speed) + normal * sinking
  walking.setVelocity(body, velocity)

  local downhill = common.gravityAt(body):dot(along) * body.GravityScale
  if math.abs(downhill) > 1e-6 then body:applyForce(along * (-downhill * body.Mass)) end
  return velocity
end

return walking

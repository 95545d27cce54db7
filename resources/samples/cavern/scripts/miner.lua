-- OnUpdate of the miner. The arrow keys run, and Space jumps.
local runSpeed = 90 -- px/s
local jumpSpeed = 270 -- px/s

local jumpedAt = -math.huge

--- The normal of the ground that the miner stands on, or nil.
local function groundUnder(body)
  for _, contact in ipairs(body:contacts()) do
    if contact.normal.y > 0.6 then return contact.normal end
  end
end

return function(self, dt)
  local direction = (orb.keyDown("Right") and 1 or 0) - (orb.keyDown("Left") and 1 or 0)
  local ground = orb.time() - jumpedAt > 0.1 and groundUnder(self)
  local velocity = orb.vec(direction * runSpeed, self.Velocity.y)

  if ground and orb.keyDown("Space") then
    jumpedAt = orb.time()
    velocity = orb.vec(velocity.x, -jumpSpeed)
  elseif ground then
    velocity = orb.vec(ground.y, -ground.x) * velocity.x -- Along the slope.
  end
  self.Velocity = velocity
  self.GravityScale = (ground and direction == 0 and velocity.y == 0) and 0 or 1

  local look = orb.find("Look")
  if direction ~= 0 then look.FlipHorizontal = direction < 0 end
  look.FrameRate = (ground and direction ~= 0) and 10 or 0
  look.Frame = ground and 0 or 1
end

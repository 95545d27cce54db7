local sling = {}

local rest = orb.vec(220, 500)
local longestPull = 120 -- px
local power = 8 -- px/s of launch for each px of pull

local ball, dots, ballsLeft, isHeld

local function say(text)
  orb.find("Banner").Text = text
end

local function stretchBands(to)
  for _, band in ipairs(orb.getElements("//Sprite[@Name='Band']")) do
    local span = to - band.Position
    band.Size = {span:length(), 6}
    band.Rotation = math.deg(math.atan(span.y, span.x))
  end
end

local function launchVelocity()
  return (rest - ball.Position) * power
end

local function shoot()
  local shot = ball:clone()
  shot.Name = "Shot"
  shot.Manual = false
  shot.Velocity = launchVelocity()
  ball.Enabled = false
  ball.Position = rest
  ballsLeft = ballsLeft - 1
  orb.find("Count").Text = "Balls: " .. ballsLeft

  orb.pause(ballsLeft > 0 and 1 or 6)
  ball.Enabled = ballsLeft > 0
  if ballsLeft == 0 and #orb.withAnyFlags("target") > 0 then say("Out of balls") end
end

function sling.start()
  ball, dots, ballsLeft, isHeld = orb.find("Ball"), {}, 4, false
  for i = 1, 10 do
    dots[i] = orb.find("Sling").Parent:create("Sprite",
      {Size = {7, 7}, Rotation = 45, Color = {1, 1, 1, 1 - i / 14}, Visible = false})
  end
end

function sling.aim()
  if isHeld then
    local pull = ball.Space:mouse() - rest
    ball.Position = rest + pull:normalized() * math.min(pull:length(), longestPull)
  end
  stretchBands(ball.Position)
  for i, dot in ipairs(dots) do
    local seconds = i * 0.06
    dot.Visible = isHeld
    dot.Position = ball.Position + launchVelocity() * seconds + orb.world.Gravity * (seconds ^ 2 / 2)
  end
end

function sling.onKey(key, down)
  if key ~= "MouseLeft" then return end
  if down then
    isHeld = ball.Enabled and (ball.Space:mouse() - rest):length() < 70
    if isHeld then say("") end
  elseif isHeld then
    isHeld = false
    if (ball.Position - rest):length() > 15 then shoot() else ball.Position = rest end
  end
end

function sling.countTargets()
  if #orb.withAnyFlags("target") == 0 then say("All down!") end
end

return sling

-- Wins with the mouse: orbsmith simulate . --seconds 60 --script tests/feed_it.lua
local function swipe(fromX, fromY, toX, toY)
  orb.moveMouse(fromX, fromY)
  orb.pressKey("MouseLeft")
  orb.pause(0.05)
  orb.moveMouse(toX, toY)
  orb.pause(0.05)
  orb.releaseKey("MouseLeft")
  orb.pause(0.05)
end

local ball = orb.find("Ball")
orb.pause(1)
assert(ball.Position.y < 320, "the ropes hold the ball")

swipe(340, 350, 500, 350)
swipe(430, 240, 340, 270)
repeat orb.pause(0) until ball.Position.x > 640
swipe(560, 160, 720, 160)
orb.pause(4)
assert(orb.find("Banner").Text == "Delicious!", "the ball swings to the slime")
print(orb.find("Banner").Text)
orb.quit()

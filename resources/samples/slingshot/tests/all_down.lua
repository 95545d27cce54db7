-- Wins with the mouse: orbsmith simulate . --seconds 60 --script tests/all_down.lua
local function drag(fromX, fromY, toX, toY)
  orb.moveMouse(fromX, fromY)
  orb.pressKey("MouseLeft")
  orb.pause(0.1)
  orb.moveMouse(toX, toY)
  orb.pause(0.1)
  orb.releaseKey("MouseLeft")
end

local function targets() return #orb.withAnyFlags("target") end

orb.pause(2)
assert(targets() == 3, "the towers stand by themselves")

for _, pull in ipairs({{100, 525}, {105, 545}, {100, 520}, {115, 560}}) do
  if targets() > 0 then
    drag(220, 500, pull[1], pull[2])
    orb.pause(4)
  end
end
assert(orb.find("Banner").Text == "All down!", targets() .. " left")
print(orb.find("Banner").Text)

drag(1170, 46, 1170, 46)
assert(targets() == 3, "the button starts again")
orb.quit()

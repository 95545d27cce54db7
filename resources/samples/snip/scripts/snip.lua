local reach = 14 -- px
local last -- Where the mouse was a step ago, while its button is held.

-- OnUpdate of the WorldSpace. It cuts all along the mouse's path, so that a quick swipe misses nothing.
return function(self)
  local now = orb.keyDown("MouseLeft") and self:mouse() or nil
  if now then
    local path = now - (last or now)
    local steps = math.max(1, math.ceil(path:length() / reach))
    for step = 0, steps - 1 do self:cut(now - path * (step / steps), reach) end
  end
  last = now
  if orb.keyDown("R") then orb.loadWorld("worlds/snip.world.xml") end
end

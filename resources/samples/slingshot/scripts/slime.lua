local popsAt = 45 -- kg·px/s

-- OnCollide of a slime.
return function(self, other, contact)
  if contact.impulse < popsAt then return end
  local body = self.Parent
  local ghost = orb.find("Sling").Parent:create("Sprite",
    {Position = body.Position, Size = {46, 46}, Texture = "images/slime.png", Depth = 1})
  body:release()
  require("scripts/sling").countTargets()

  ghost:grow(50, 50, 0.3, "Out")
  orb.pause(ghost:fadeTo(0, 0.3))
  ghost:release()
end

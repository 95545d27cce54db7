-- OnKey of the car.
return function(self, key, down)
  if down and key == "Space" then
    orb.getElements("//*[@Name='Boulder rope' or @Name='Boulder cord']"):release()
  elseif down and key == "R" then
    orb.loadWorld("worlds/yard.world.xml")
  end
end

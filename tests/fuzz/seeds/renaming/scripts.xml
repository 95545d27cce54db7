<World>
  <Instance File='prefabs\car.prefab.xml'/>
  <Event Name="OnLoad">if e.Class == "Boss" and 1 &lt; 2 then e.Properties.Health = require 'a.b' end -- "x"</Event>
  <Event Name="OnKey"><![CDATA[s:spawn([==[car]==]) --[[ y ]] t = {Properties = {Health = "art/" .. "\"@Class='Boss'"}}]]></Event>
</World>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Terrains and a Wang set as Tiled wrote them before 1.5. old.tsj is the same tileset from before 1.2. -->
<tileset name="old" tilewidth="6" tileheight="4">
 <image source="sheet.png" width="12" height="8"/>
 <terraintypes>
  <terrain name="grass" tile="0"/>
  <terrain name="mud" tile="-1"/>
 </terraintypes>
 <tile id="0" terrain="0,0,0,0"/>
 <tile id="2" terrain="0,1,,1" probability="0.5">
  <properties>
   <property name="cost" type="float" value="2"/>
   <property name="kind" value="wet"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="roads" tile="-1">
   <wangcornercolor name="field" color="#00ff00" tile="-1" probability="1"/>
   <wangedgecolor name="verge" color="#ff0000" tile="-1" probability="1"/>
   <wangedgecolor name="road" color="#0000ff" tile="-1" probability="1"/>
   <wangtile tileid="3" wangid="0x10000112"/>
   <wangtile tileid="3" wangid="0x11100012" hflip="1"/>
  </wangset>
 </wangsets>
</tileset>

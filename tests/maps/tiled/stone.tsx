<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="stone" tilewidth="16" tileheight="16" tilecount="4" columns="0">
 <tile id="0" type="wall">
  <image format="png">
   <data encoding="base64"></data>
  </image>
 </tile>
 <tile id="1" type="stone_floor">
  <image format="png">
   <data encoding="base64"></data>
  </image>
 </tile>
 <tile id="2">
  <properties>
   <property name="door" type="bool" value="true"/>
  </properties>
  <image format="png">
   <data encoding="base64"></data>
  </image>
 </tile>
 <tile id="3" type="floor">
  <properties>
   <property name="tags" value="kitchen"/>
  </properties>
  <image format="png">
   <data encoding="base64"></data>
  </image>
 </tile>
</tileset>

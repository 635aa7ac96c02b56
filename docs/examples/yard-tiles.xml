<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="yard" tilewidth="16" tileheight="16" tilecount="3" columns="0">
 <tile id="0" type="grass"/>
 <tile id="1" type="fence">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2" type="mud"/>
</tileset>

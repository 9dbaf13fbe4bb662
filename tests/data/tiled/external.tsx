<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="external" tilewidth="6" tileheight="4" tilecount="4" columns="2">
 <image source="sheet.png" width="12" height="8"/>
</tileset>

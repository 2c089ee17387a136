<?xml version="1.0" encoding="utf-8"?>
<plays username="anna" userid="7" total="4" page="1">
  <play id="1" date="2026-03-14" quantity="1" incomplete="0" nowinstats="0">
    <item name="Suna Valo" objecttype="thing" objectid="1"/>
    <comments>Stufe: Schwer. Knapp &amp; schön</comments>
    <players>
      <player username="" name="Botbot" color="" score="84" win="0"/>
      <player username="anna" name="Anna" color="" score="95-4" win="1"/>
    </players>
  </play>
  <play id="2" date="2026-03-15" quantity="1" incomplete="1" nowinstats="0">
    <item name="Suna Valo" objecttype="thing" objectid="1"/>
    <players><player username="anna" name="Anna" color="" score="12" win="0"/></players>
  </play>
  <play id="3" date="2026-03-16" quantity="1" incomplete="0" nowinstats="0">
    <item name="Another Game" objecttype="thing" objectid="2"/>
    <players><player username="anna" name="Anna" color="" score="7" win="1"/></players>
  </play>
  <play id="4" date="0000-00-00" quantity="1" incomplete="0" nowinstats="0">
    <item name="Suna Valo" objecttype="thing" objectid="1"/>
    <players>
      <player username="anna" name="Anna" color="" score="60" win="0"/>
      <player username="" name="Anonymous player" color="Normal" score="70" win="1"/>
    </players>
  </play>
</plays>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="throne props" tilewidth="148" tileheight="141" tilecount="83" columns="0" objectalignment="bottom">
 <tileoffset x="0" y="20" />
 <tile id="0">
  <properties>
   <property name="normals" type="file" value="props/brazier_normals.png" />
   <property name="shadow" type="int" value="13" />
   <property name="brightness" type="float" value="1.0" />
  </properties>
  <image source="props/brazier_0.png" width="26" height="73" />
  <objectgroup draworder="index">
   <object id="1" type="wall" x="2" y="46.8125" width="22" height="12.375">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
   <object id="2" type="light" x="13" y="47" width="0" height="0">
    <properties>
     <property name="color" type="color" value="#ff7e00" />
     <property name="radius" type="int" value="205" />
     <property name="strength" type="float" value="1.55" />
     <property name="fire" type="bool" value="true" />
    </properties>
    <point />
   </object>
   <object id="3" type="halo" x="13" y="24" width="0" height="0">
    <properties>
     <property name="color" type="color" value="#6e3008" />
     <property name="radius" type="int" value="46" />
     <property name="embers" type="int" value="7" />
    </properties>
    <point />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="65" />
   <frame tileid="1" duration="65" />
   <frame tileid="2" duration="65" />
   <frame tileid="3" duration="65" />
   <frame tileid="4" duration="65" />
   <frame tileid="5" duration="65" />
   <frame tileid="6" duration="65" />
   <frame tileid="7" duration="65" />
   <frame tileid="8" duration="65" />
   <frame tileid="9" duration="65" />
   <frame tileid="10" duration="65" />
   <frame tileid="11" duration="65" />
  </animation>
 </tile>
 <tile id="1">
  <image source="props/brazier_1.png" width="26" height="73" />
 </tile>
 <tile id="2">
  <image source="props/brazier_2.png" width="26" height="73" />
 </tile>
 <tile id="3">
  <image source="props/brazier_3.png" width="26" height="73" />
 </tile>
 <tile id="4">
  <image source="props/brazier_4.png" width="26" height="73" />
 </tile>
 <tile id="5">
  <image source="props/brazier_5.png" width="26" height="73" />
 </tile>
 <tile id="6">
  <image source="props/brazier_6.png" width="26" height="73" />
 </tile>
 <tile id="7">
  <image source="props/brazier_7.png" width="26" height="73" />
 </tile>
 <tile id="8">
  <image source="props/brazier_8.png" width="26" height="73" />
 </tile>
 <tile id="9">
  <image source="props/brazier_9.png" width="26" height="73" />
 </tile>
 <tile id="10">
  <image source="props/brazier_10.png" width="26" height="73" />
 </tile>
 <tile id="11">
  <image source="props/brazier_11.png" width="26" height="73" />
 </tile>
 <tile id="16">
  <properties>
   <property name="normals" type="file" value="props/column_normals.png" />
   <property name="shadow" type="int" value="24" />
   <property name="brightness" type="float" value="1.3" />
  </properties>
  <image source="props/column_0.png" width="40" height="141" />
  <objectgroup draworder="index">
   <object id="1" type="wall" x="2" y="110.875" width="36" height="20.25">
    <properties>
     <property name="casts_shadow" type="bool" value="true" />
    </properties>
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="32">
  <properties>
   <property name="normals" type="file" value="props/column_sunken_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.5" />
  </properties>
  <image source="props/column_sunken_0.png" width="56" height="141" />
  <animation>
   <frame tileid="32" duration="190" />
   <frame tileid="33" duration="190" />
   <frame tileid="34" duration="190" />
   <frame tileid="35" duration="190" />
   <frame tileid="36" duration="190" />
   <frame tileid="37" duration="190" />
   <frame tileid="38" duration="190" />
   <frame tileid="39" duration="190" />
  </animation>
 </tile>
 <tile id="33">
  <image source="props/column_sunken_1.png" width="56" height="141" />
 </tile>
 <tile id="34">
  <image source="props/column_sunken_2.png" width="56" height="141" />
 </tile>
 <tile id="35">
  <image source="props/column_sunken_3.png" width="56" height="141" />
 </tile>
 <tile id="36">
  <image source="props/column_sunken_4.png" width="56" height="141" />
 </tile>
 <tile id="37">
  <image source="props/column_sunken_5.png" width="56" height="141" />
 </tile>
 <tile id="38">
  <image source="props/column_sunken_6.png" width="56" height="141" />
 </tile>
 <tile id="39">
  <image source="props/column_sunken_7.png" width="56" height="141" />
 </tile>
 <tile id="48">
  <properties>
   <property name="normals" type="file" value="props/pillar_stump_normals.png" />
   <property name="shadow" type="int" value="24" />
   <property name="brightness" type="float" value="1.4" />
  </properties>
  <image source="props/pillar_stump_0.png" width="38" height="78" />
  <objectgroup draworder="index">
   <object id="1" type="wall" x="1" y="47.875" width="36" height="20.25">
    <properties>
     <property name="casts_shadow" type="bool" value="true" />
    </properties>
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="64">
  <properties>
   <property name="normals" type="file" value="props/statue_normals.png" />
   <property name="shadow" type="int" value="30" />
   <property name="brightness" type="float" value="1.2" />
  </properties>
  <image source="props/statue_0.png" width="86" height="100" />
  <objectgroup draworder="index">
   <object id="1" type="wall" x="17" y="69.875" width="52" height="20.25" />
  </objectgroup>
 </tile>
 <tile id="80">
  <properties>
   <property name="normals" type="file" value="props/boulders_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.0" />
  </properties>
  <image source="props/boulders_0.png" width="46" height="37" />
  <objectgroup draworder="index">
   <object id="1" type="wall" x="1" y="5.75" width="44" height="22.5">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="96">
  <properties>
   <property name="normals" type="file" value="props/rubble_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.0" />
  </properties>
  <image source="props/rubble_0.png" width="38" height="35" />
 </tile>
 <tile id="112">
  <properties>
   <property name="normals" type="file" value="props/pebbles_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.25" />
  </properties>
  <image source="props/pebbles_0.png" width="28" height="29" />
 </tile>
 <tile id="128">
  <properties>
   <property name="normals" type="file" value="props/bones_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="0.8" />
  </properties>
  <image source="props/bones_0.png" width="38" height="29" />
 </tile>
 <tile id="144">
  <properties>
   <property name="normals" type="file" value="props/banner_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="0.85" />
  </properties>
  <image source="props/banner_0.png" width="38" height="71" />
  <animation>
   <frame tileid="144" duration="220" />
   <frame tileid="145" duration="220" />
   <frame tileid="146" duration="220" />
   <frame tileid="147" duration="220" />
   <frame tileid="148" duration="220" />
   <frame tileid="149" duration="220" />
   <frame tileid="150" duration="220" />
   <frame tileid="151" duration="220" />
  </animation>
 </tile>
 <tile id="145">
  <image source="props/banner_1.png" width="38" height="71" />
 </tile>
 <tile id="146">
  <image source="props/banner_2.png" width="38" height="71" />
 </tile>
 <tile id="147">
  <image source="props/banner_3.png" width="38" height="71" />
 </tile>
 <tile id="148">
  <image source="props/banner_4.png" width="38" height="71" />
 </tile>
 <tile id="149">
  <image source="props/banner_5.png" width="38" height="71" />
 </tile>
 <tile id="150">
  <image source="props/banner_6.png" width="38" height="71" />
 </tile>
 <tile id="151">
  <image source="props/banner_7.png" width="38" height="71" />
 </tile>
 <tile id="160">
  <properties>
   <property name="normals" type="file" value="props/gate_light_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.0" />
  </properties>
  <image source="props/gate_light_0.png" width="64" height="128" />
  <animation>
   <frame tileid="160" duration="160" />
   <frame tileid="161" duration="160" />
   <frame tileid="162" duration="160" />
   <frame tileid="163" duration="160" />
   <frame tileid="164" duration="160" />
   <frame tileid="165" duration="160" />
   <frame tileid="166" duration="160" />
   <frame tileid="167" duration="160" />
  </animation>
 </tile>
 <tile id="161">
  <image source="props/gate_light_1.png" width="64" height="128" />
 </tile>
 <tile id="162">
  <image source="props/gate_light_2.png" width="64" height="128" />
 </tile>
 <tile id="163">
  <image source="props/gate_light_3.png" width="64" height="128" />
 </tile>
 <tile id="164">
  <image source="props/gate_light_4.png" width="64" height="128" />
 </tile>
 <tile id="165">
  <image source="props/gate_light_5.png" width="64" height="128" />
 </tile>
 <tile id="166">
  <image source="props/gate_light_6.png" width="64" height="128" />
 </tile>
 <tile id="167">
  <image source="props/gate_light_7.png" width="64" height="128" />
 </tile>
 <tile id="176">
  <properties>
   <property name="normals" type="file" value="props/torch_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.0" />
  </properties>
  <image source="props/torch_0.png" width="14" height="87" />
  <objectgroup draworder="index">
   <object id="1" type="light" x="7" y="41" width="0" height="0">
    <properties>
     <property name="color" type="color" value="#ff7e00" />
     <property name="radius" type="int" value="135" />
     <property name="strength" type="float" value="1.4" />
     <property name="fire" type="bool" value="true" />
    </properties>
    <point />
   </object>
   <object id="2" type="halo" x="7" y="13" width="0" height="0">
    <properties>
     <property name="color" type="color" value="#6e3008" />
     <property name="radius" type="int" value="29" />
     <property name="embers" type="int" value="3" />
    </properties>
    <point />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="176" duration="80" />
   <frame tileid="177" duration="80" />
   <frame tileid="178" duration="80" />
   <frame tileid="179" duration="80" />
   <frame tileid="180" duration="80" />
   <frame tileid="181" duration="80" />
   <frame tileid="182" duration="80" />
   <frame tileid="183" duration="80" />
  </animation>
 </tile>
 <tile id="177">
  <image source="props/torch_1.png" width="14" height="87" />
 </tile>
 <tile id="178">
  <image source="props/torch_2.png" width="14" height="87" />
 </tile>
 <tile id="179">
  <image source="props/torch_3.png" width="14" height="87" />
 </tile>
 <tile id="180">
  <image source="props/torch_4.png" width="14" height="87" />
 </tile>
 <tile id="181">
  <image source="props/torch_5.png" width="14" height="87" />
 </tile>
 <tile id="182">
  <image source="props/torch_6.png" width="14" height="87" />
 </tile>
 <tile id="183">
  <image source="props/torch_7.png" width="14" height="87" />
 </tile>
 <tile id="192">
  <properties>
   <property name="normals" type="file" value="props/pier_normals.png" />
   <property name="shadow" type="int" value="21" />
   <property name="brightness" type="float" value="1.25" />
  </properties>
  <image source="props/pier_0.png" width="34" height="85" />
  <objectgroup draworder="index">
   <object id="1" type="wall" x="1" y="56.0" width="32" height="18.0" />
   <object id="2" type="light" x="17" y="59" width="0" height="0">
    <properties>
     <property name="color" type="color" value="#ff7e00" />
     <property name="radius" type="int" value="150" />
     <property name="strength" type="float" value="1.1" />
     <property name="fire" type="bool" value="true" />
    </properties>
    <point />
   </object>
   <object id="3" type="halo" x="17" y="41" width="0" height="0">
    <properties>
     <property name="color" type="color" value="#6e3008" />
     <property name="radius" type="int" value="34" />
     <property name="embers" type="int" value="3" />
    </properties>
    <point />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="192" duration="80" />
   <frame tileid="193" duration="80" />
   <frame tileid="194" duration="80" />
   <frame tileid="195" duration="80" />
   <frame tileid="196" duration="80" />
   <frame tileid="197" duration="80" />
   <frame tileid="198" duration="80" />
   <frame tileid="199" duration="80" />
  </animation>
 </tile>
 <tile id="193">
  <image source="props/pier_1.png" width="34" height="85" />
 </tile>
 <tile id="194">
  <image source="props/pier_2.png" width="34" height="85" />
 </tile>
 <tile id="195">
  <image source="props/pier_3.png" width="34" height="85" />
 </tile>
 <tile id="196">
  <image source="props/pier_4.png" width="34" height="85" />
 </tile>
 <tile id="197">
  <image source="props/pier_5.png" width="34" height="85" />
 </tile>
 <tile id="198">
  <image source="props/pier_6.png" width="34" height="85" />
 </tile>
 <tile id="199">
  <image source="props/pier_7.png" width="34" height="85" />
 </tile>
 <tile id="208">
  <properties>
   <property name="normals" type="file" value="props/throne_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.15" />
  </properties>
  <image source="props/throne_0.png" width="148" height="140" />
  <objectgroup draworder="index">
   <object id="1" type="wall" x="2" y="103.125" width="144" height="33.75" />
  </objectgroup>
 </tile>
 <tile id="224">
  <properties>
   <property name="normals" type="file" value="props/obelisk_normals.png" />
   <property name="shadow" type="int" value="24" />
   <property name="brightness" type="float" value="1.3" />
  </properties>
  <image source="props/obelisk_0.png" width="38" height="104" />
  <objectgroup draworder="index">
   <object id="1" type="wall" x="1" y="73.875" width="36" height="20.25">
    <properties>
     <property name="casts_shadow" type="bool" value="true" />
    </properties>
    <ellipse />
   </object>
   <object id="2" type="light" x="19" y="84" width="0" height="0">
    <properties>
     <property name="color" type="color" value="#ff4010" />
     <property name="radius" type="int" value="90" />
     <property name="strength" type="float" value="0.9" />
    </properties>
    <point />
   </object>
  </objectgroup>
 </tile>
 <tile id="240">
  <properties>
   <property name="normals" type="file" value="props/waterfall_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.0" />
  </properties>
  <image source="props/waterfall_0.png" width="56" height="104" />
  <animation>
   <frame tileid="240" duration="75" />
   <frame tileid="241" duration="75" />
   <frame tileid="242" duration="75" />
   <frame tileid="243" duration="75" />
   <frame tileid="244" duration="75" />
   <frame tileid="245" duration="75" />
   <frame tileid="246" duration="75" />
   <frame tileid="247" duration="75" />
  </animation>
 </tile>
 <tile id="241">
  <image source="props/waterfall_1.png" width="56" height="104" />
 </tile>
 <tile id="242">
  <image source="props/waterfall_2.png" width="56" height="104" />
 </tile>
 <tile id="243">
  <image source="props/waterfall_3.png" width="56" height="104" />
 </tile>
 <tile id="244">
  <image source="props/waterfall_4.png" width="56" height="104" />
 </tile>
 <tile id="245">
  <image source="props/waterfall_5.png" width="56" height="104" />
 </tile>
 <tile id="246">
  <image source="props/waterfall_6.png" width="56" height="104" />
 </tile>
 <tile id="247">
  <image source="props/waterfall_7.png" width="56" height="104" />
 </tile>
 <tile id="256">
  <properties>
   <property name="normals" type="file" value="props/chain_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.4" />
  </properties>
  <image source="props/chain_0.png" width="28" height="114" />
  <animation>
   <frame tileid="256" duration="450" />
   <frame tileid="257" duration="450" />
   <frame tileid="258" duration="450" />
   <frame tileid="259" duration="450" />
  </animation>
 </tile>
 <tile id="257">
  <image source="props/chain_1.png" width="28" height="114" />
 </tile>
 <tile id="258">
  <image source="props/chain_2.png" width="28" height="114" />
 </tile>
 <tile id="259">
  <image source="props/chain_3.png" width="28" height="114" />
 </tile>
 <tile id="272">
  <properties>
   <property name="normals" type="file" value="props/skulls_normals.png" />
   <property name="shadow" type="int" value="18" />
   <property name="brightness" type="float" value="0.8" />
  </properties>
  <image source="props/skulls_0.png" width="38" height="49" />
 </tile>
 <tile id="288">
  <properties>
   <property name="normals" type="file" value="props/treasure_normals.png" />
   <property name="shadow" type="int" value="18" />
   <property name="brightness" type="float" value="1.2" />
  </properties>
  <image source="props/treasure_0.png" width="48" height="58" />
 </tile>
 <tile id="304">
  <properties>
   <property name="normals" type="file" value="props/pillar_drowned_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.5" />
  </properties>
  <image source="props/pillar_drowned_0.png" width="56" height="45" />
  <animation>
   <frame tileid="304" duration="190" />
   <frame tileid="305" duration="190" />
   <frame tileid="306" duration="190" />
   <frame tileid="307" duration="190" />
   <frame tileid="308" duration="190" />
   <frame tileid="309" duration="190" />
   <frame tileid="310" duration="190" />
   <frame tileid="311" duration="190" />
  </animation>
 </tile>
 <tile id="305">
  <image source="props/pillar_drowned_1.png" width="56" height="45" />
 </tile>
 <tile id="306">
  <image source="props/pillar_drowned_2.png" width="56" height="45" />
 </tile>
 <tile id="307">
  <image source="props/pillar_drowned_3.png" width="56" height="45" />
 </tile>
 <tile id="308">
  <image source="props/pillar_drowned_4.png" width="56" height="45" />
 </tile>
 <tile id="309">
  <image source="props/pillar_drowned_5.png" width="56" height="45" />
 </tile>
 <tile id="310">
  <image source="props/pillar_drowned_6.png" width="56" height="45" />
 </tile>
 <tile id="311">
  <image source="props/pillar_drowned_7.png" width="56" height="45" />
 </tile>
</tileset>

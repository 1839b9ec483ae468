<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="cistern props" tilewidth="86" tileheight="141" tilecount="127" columns="0" objectalignment="bottom">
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
   <property name="normals" type="file" value="props/spirit_brazier_normals.png" />
   <property name="shadow" type="int" value="13" />
   <property name="brightness" type="float" value="1.0" />
  </properties>
  <image source="props/spirit_brazier_0.png" width="26" height="73" />
  <objectgroup draworder="index">
   <object id="1" type="wall" x="2" y="46.8125" width="22" height="12.375">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
   <object id="2" type="light" x="13" y="47" width="0" height="0">
    <properties>
     <property name="color" type="color" value="#20e0ff" />
     <property name="radius" type="int" value="190" />
     <property name="strength" type="float" value="1.15" />
     <property name="fire" type="bool" value="true" />
    </properties>
    <point />
   </object>
   <object id="3" type="halo" x="13" y="24" width="0" height="0">
    <properties>
     <property name="color" type="color" value="#084860" />
     <property name="radius" type="int" value="44" />
    </properties>
    <point />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="16" duration="65" />
   <frame tileid="17" duration="65" />
   <frame tileid="18" duration="65" />
   <frame tileid="19" duration="65" />
   <frame tileid="20" duration="65" />
   <frame tileid="21" duration="65" />
   <frame tileid="22" duration="65" />
   <frame tileid="23" duration="65" />
   <frame tileid="24" duration="65" />
   <frame tileid="25" duration="65" />
   <frame tileid="26" duration="65" />
   <frame tileid="27" duration="65" />
  </animation>
 </tile>
 <tile id="17">
  <image source="props/spirit_brazier_1.png" width="26" height="73" />
 </tile>
 <tile id="18">
  <image source="props/spirit_brazier_2.png" width="26" height="73" />
 </tile>
 <tile id="19">
  <image source="props/spirit_brazier_3.png" width="26" height="73" />
 </tile>
 <tile id="20">
  <image source="props/spirit_brazier_4.png" width="26" height="73" />
 </tile>
 <tile id="21">
  <image source="props/spirit_brazier_5.png" width="26" height="73" />
 </tile>
 <tile id="22">
  <image source="props/spirit_brazier_6.png" width="26" height="73" />
 </tile>
 <tile id="23">
  <image source="props/spirit_brazier_7.png" width="26" height="73" />
 </tile>
 <tile id="24">
  <image source="props/spirit_brazier_8.png" width="26" height="73" />
 </tile>
 <tile id="25">
  <image source="props/spirit_brazier_9.png" width="26" height="73" />
 </tile>
 <tile id="26">
  <image source="props/spirit_brazier_10.png" width="26" height="73" />
 </tile>
 <tile id="27">
  <image source="props/spirit_brazier_11.png" width="26" height="73" />
 </tile>
 <tile id="32">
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
 <tile id="48">
  <properties>
   <property name="normals" type="file" value="props/column_sunken_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.5" />
  </properties>
  <image source="props/column_sunken_0.png" width="56" height="141" />
  <animation>
   <frame tileid="48" duration="190" />
   <frame tileid="49" duration="190" />
   <frame tileid="50" duration="190" />
   <frame tileid="51" duration="190" />
   <frame tileid="52" duration="190" />
   <frame tileid="53" duration="190" />
   <frame tileid="54" duration="190" />
   <frame tileid="55" duration="190" />
  </animation>
 </tile>
 <tile id="49">
  <image source="props/column_sunken_1.png" width="56" height="141" />
 </tile>
 <tile id="50">
  <image source="props/column_sunken_2.png" width="56" height="141" />
 </tile>
 <tile id="51">
  <image source="props/column_sunken_3.png" width="56" height="141" />
 </tile>
 <tile id="52">
  <image source="props/column_sunken_4.png" width="56" height="141" />
 </tile>
 <tile id="53">
  <image source="props/column_sunken_5.png" width="56" height="141" />
 </tile>
 <tile id="54">
  <image source="props/column_sunken_6.png" width="56" height="141" />
 </tile>
 <tile id="55">
  <image source="props/column_sunken_7.png" width="56" height="141" />
 </tile>
 <tile id="64">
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
 <tile id="80">
  <properties>
   <property name="normals" type="file" value="props/pillar_sunken_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.5" />
  </properties>
  <image source="props/pillar_sunken_0.png" width="56" height="72" />
  <animation>
   <frame tileid="80" duration="190" />
   <frame tileid="81" duration="190" />
   <frame tileid="82" duration="190" />
   <frame tileid="83" duration="190" />
   <frame tileid="84" duration="190" />
   <frame tileid="85" duration="190" />
   <frame tileid="86" duration="190" />
   <frame tileid="87" duration="190" />
  </animation>
 </tile>
 <tile id="81">
  <image source="props/pillar_sunken_1.png" width="56" height="72" />
 </tile>
 <tile id="82">
  <image source="props/pillar_sunken_2.png" width="56" height="72" />
 </tile>
 <tile id="83">
  <image source="props/pillar_sunken_3.png" width="56" height="72" />
 </tile>
 <tile id="84">
  <image source="props/pillar_sunken_4.png" width="56" height="72" />
 </tile>
 <tile id="85">
  <image source="props/pillar_sunken_5.png" width="56" height="72" />
 </tile>
 <tile id="86">
  <image source="props/pillar_sunken_6.png" width="56" height="72" />
 </tile>
 <tile id="87">
  <image source="props/pillar_sunken_7.png" width="56" height="72" />
 </tile>
 <tile id="96">
  <properties>
   <property name="normals" type="file" value="props/pillar_drowned_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.5" />
  </properties>
  <image source="props/pillar_drowned_0.png" width="56" height="45" />
  <animation>
   <frame tileid="96" duration="190" />
   <frame tileid="97" duration="190" />
   <frame tileid="98" duration="190" />
   <frame tileid="99" duration="190" />
   <frame tileid="100" duration="190" />
   <frame tileid="101" duration="190" />
   <frame tileid="102" duration="190" />
   <frame tileid="103" duration="190" />
  </animation>
 </tile>
 <tile id="97">
  <image source="props/pillar_drowned_1.png" width="56" height="45" />
 </tile>
 <tile id="98">
  <image source="props/pillar_drowned_2.png" width="56" height="45" />
 </tile>
 <tile id="99">
  <image source="props/pillar_drowned_3.png" width="56" height="45" />
 </tile>
 <tile id="100">
  <image source="props/pillar_drowned_4.png" width="56" height="45" />
 </tile>
 <tile id="101">
  <image source="props/pillar_drowned_5.png" width="56" height="45" />
 </tile>
 <tile id="102">
  <image source="props/pillar_drowned_6.png" width="56" height="45" />
 </tile>
 <tile id="103">
  <image source="props/pillar_drowned_7.png" width="56" height="45" />
 </tile>
 <tile id="112">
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
 <tile id="128">
  <properties>
   <property name="normals" type="file" value="props/drum_normals.png" />
   <property name="shadow" type="int" value="22" />
   <property name="brightness" type="float" value="1.0" />
  </properties>
  <image source="props/drum_0.png" width="50" height="48" />
  <objectgroup draworder="index">
   <object id="1" type="wall" x="3" y="17.875" width="44" height="20.25">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="144">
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
 <tile id="160">
  <properties>
   <property name="normals" type="file" value="props/rubble_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.0" />
  </properties>
  <image source="props/rubble_0.png" width="38" height="35" />
 </tile>
 <tile id="176">
  <properties>
   <property name="normals" type="file" value="props/pebbles_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.25" />
  </properties>
  <image source="props/pebbles_0.png" width="28" height="29" />
 </tile>
 <tile id="192">
  <properties>
   <property name="normals" type="file" value="props/bones_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="0.8" />
  </properties>
  <image source="props/bones_0.png" width="38" height="29" />
 </tile>
 <tile id="208">
  <properties>
   <property name="normals" type="file" value="props/fern_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="0.9" />
  </properties>
  <image source="props/fern_0.png" width="28" height="37" />
  <animation>
   <frame tileid="208" duration="420" />
   <frame tileid="209" duration="420" />
   <frame tileid="210" duration="420" />
   <frame tileid="211" duration="420" />
  </animation>
 </tile>
 <tile id="209">
  <image source="props/fern_1.png" width="28" height="37" />
 </tile>
 <tile id="210">
  <image source="props/fern_2.png" width="28" height="37" />
 </tile>
 <tile id="211">
  <image source="props/fern_3.png" width="28" height="37" />
 </tile>
 <tile id="224">
  <properties>
   <property name="normals" type="file" value="props/candles_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.0" />
  </properties>
  <image source="props/candles_0.png" width="20" height="38" />
  <objectgroup draworder="index">
   <object id="1" type="light" x="10" y="18" width="0" height="0">
    <properties>
     <property name="color" type="color" value="#ff7e00" />
     <property name="radius" type="int" value="48" />
     <property name="strength" type="float" value="0.8" />
    </properties>
    <point />
   </object>
   <object id="2" type="halo" x="10" y="9" width="0" height="0">
    <properties>
     <property name="color" type="color" value="#502808" />
     <property name="radius" type="int" value="16" />
    </properties>
    <point />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="224" duration="130" />
   <frame tileid="225" duration="130" />
   <frame tileid="226" duration="130" />
   <frame tileid="227" duration="130" />
  </animation>
 </tile>
 <tile id="225">
  <image source="props/candles_1.png" width="20" height="38" />
 </tile>
 <tile id="226">
  <image source="props/candles_2.png" width="20" height="38" />
 </tile>
 <tile id="227">
  <image source="props/candles_3.png" width="20" height="38" />
 </tile>
 <tile id="240">
  <properties>
   <property name="normals" type="file" value="props/gate_light_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.0" />
  </properties>
  <image source="props/gate_light_0.png" width="64" height="128" />
  <animation>
   <frame tileid="240" duration="160" />
   <frame tileid="241" duration="160" />
   <frame tileid="242" duration="160" />
   <frame tileid="243" duration="160" />
   <frame tileid="244" duration="160" />
   <frame tileid="245" duration="160" />
   <frame tileid="246" duration="160" />
   <frame tileid="247" duration="160" />
  </animation>
 </tile>
 <tile id="241">
  <image source="props/gate_light_1.png" width="64" height="128" />
 </tile>
 <tile id="242">
  <image source="props/gate_light_2.png" width="64" height="128" />
 </tile>
 <tile id="243">
  <image source="props/gate_light_3.png" width="64" height="128" />
 </tile>
 <tile id="244">
  <image source="props/gate_light_4.png" width="64" height="128" />
 </tile>
 <tile id="245">
  <image source="props/gate_light_5.png" width="64" height="128" />
 </tile>
 <tile id="246">
  <image source="props/gate_light_6.png" width="64" height="128" />
 </tile>
 <tile id="247">
  <image source="props/gate_light_7.png" width="64" height="128" />
 </tile>
 <tile id="256">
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
   <frame tileid="256" duration="80" />
   <frame tileid="257" duration="80" />
   <frame tileid="258" duration="80" />
   <frame tileid="259" duration="80" />
   <frame tileid="260" duration="80" />
   <frame tileid="261" duration="80" />
   <frame tileid="262" duration="80" />
   <frame tileid="263" duration="80" />
  </animation>
 </tile>
 <tile id="257">
  <image source="props/torch_1.png" width="14" height="87" />
 </tile>
 <tile id="258">
  <image source="props/torch_2.png" width="14" height="87" />
 </tile>
 <tile id="259">
  <image source="props/torch_3.png" width="14" height="87" />
 </tile>
 <tile id="260">
  <image source="props/torch_4.png" width="14" height="87" />
 </tile>
 <tile id="261">
  <image source="props/torch_5.png" width="14" height="87" />
 </tile>
 <tile id="262">
  <image source="props/torch_6.png" width="14" height="87" />
 </tile>
 <tile id="263">
  <image source="props/torch_7.png" width="14" height="87" />
 </tile>
 <tile id="272">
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
   <frame tileid="272" duration="80" />
   <frame tileid="273" duration="80" />
   <frame tileid="274" duration="80" />
   <frame tileid="275" duration="80" />
   <frame tileid="276" duration="80" />
   <frame tileid="277" duration="80" />
   <frame tileid="278" duration="80" />
   <frame tileid="279" duration="80" />
  </animation>
 </tile>
 <tile id="273">
  <image source="props/pier_1.png" width="34" height="85" />
 </tile>
 <tile id="274">
  <image source="props/pier_2.png" width="34" height="85" />
 </tile>
 <tile id="275">
  <image source="props/pier_3.png" width="34" height="85" />
 </tile>
 <tile id="276">
  <image source="props/pier_4.png" width="34" height="85" />
 </tile>
 <tile id="277">
  <image source="props/pier_5.png" width="34" height="85" />
 </tile>
 <tile id="278">
  <image source="props/pier_6.png" width="34" height="85" />
 </tile>
 <tile id="279">
  <image source="props/pier_7.png" width="34" height="85" />
 </tile>
 <tile id="288">
  <properties>
   <property name="normals" type="file" value="props/mushrooms_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.0" />
  </properties>
  <image source="props/mushrooms_0.png" width="28" height="42" />
  <objectgroup draworder="index">
   <object id="1" type="light" x="14" y="20" width="0" height="0">
    <properties>
     <property name="color" type="color" value="#20e0ff" />
     <property name="radius" type="int" value="62" />
     <property name="strength" type="float" value="0.8" />
    </properties>
    <point />
   </object>
   <object id="2" type="halo" x="14" y="12" width="0" height="0">
    <properties>
     <property name="color" type="color" value="#083448" />
     <property name="radius" type="int" value="22" />
    </properties>
    <point />
   </object>
  </objectgroup>
 </tile>
 <tile id="304">
  <properties>
   <property name="normals" type="file" value="props/waterfall_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.0" />
  </properties>
  <image source="props/waterfall_0.png" width="56" height="104" />
  <animation>
   <frame tileid="304" duration="75" />
   <frame tileid="305" duration="75" />
   <frame tileid="306" duration="75" />
   <frame tileid="307" duration="75" />
   <frame tileid="308" duration="75" />
   <frame tileid="309" duration="75" />
   <frame tileid="310" duration="75" />
   <frame tileid="311" duration="75" />
  </animation>
 </tile>
 <tile id="305">
  <image source="props/waterfall_1.png" width="56" height="104" />
 </tile>
 <tile id="306">
  <image source="props/waterfall_2.png" width="56" height="104" />
 </tile>
 <tile id="307">
  <image source="props/waterfall_3.png" width="56" height="104" />
 </tile>
 <tile id="308">
  <image source="props/waterfall_4.png" width="56" height="104" />
 </tile>
 <tile id="309">
  <image source="props/waterfall_5.png" width="56" height="104" />
 </tile>
 <tile id="310">
  <image source="props/waterfall_6.png" width="56" height="104" />
 </tile>
 <tile id="311">
  <image source="props/waterfall_7.png" width="56" height="104" />
 </tile>
 <tile id="320">
  <properties>
   <property name="normals" type="file" value="props/drip_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.0" />
  </properties>
  <image source="props/drip_0.png" width="28" height="116" />
  <animation>
   <frame tileid="320" duration="90" />
   <frame tileid="321" duration="90" />
   <frame tileid="322" duration="90" />
   <frame tileid="323" duration="90" />
   <frame tileid="324" duration="90" />
   <frame tileid="325" duration="90" />
   <frame tileid="326" duration="90" />
   <frame tileid="327" duration="90" />
   <frame tileid="328" duration="90" />
   <frame tileid="329" duration="90" />
   <frame tileid="330" duration="90" />
   <frame tileid="331" duration="90" />
   <frame tileid="332" duration="90" />
   <frame tileid="333" duration="90" />
   <frame tileid="334" duration="90" />
   <frame tileid="335" duration="90" />
  </animation>
 </tile>
 <tile id="321">
  <image source="props/drip_1.png" width="28" height="116" />
 </tile>
 <tile id="322">
  <image source="props/drip_2.png" width="28" height="116" />
 </tile>
 <tile id="323">
  <image source="props/drip_3.png" width="28" height="116" />
 </tile>
 <tile id="324">
  <image source="props/drip_4.png" width="28" height="116" />
 </tile>
 <tile id="325">
  <image source="props/drip_5.png" width="28" height="116" />
 </tile>
 <tile id="326">
  <image source="props/drip_6.png" width="28" height="116" />
 </tile>
 <tile id="327">
  <image source="props/drip_7.png" width="28" height="116" />
 </tile>
 <tile id="328">
  <image source="props/drip_8.png" width="28" height="116" />
 </tile>
 <tile id="329">
  <image source="props/drip_9.png" width="28" height="116" />
 </tile>
 <tile id="330">
  <image source="props/drip_10.png" width="28" height="116" />
 </tile>
 <tile id="331">
  <image source="props/drip_11.png" width="28" height="116" />
 </tile>
 <tile id="332">
  <image source="props/drip_12.png" width="28" height="116" />
 </tile>
 <tile id="333">
  <image source="props/drip_13.png" width="28" height="116" />
 </tile>
 <tile id="334">
  <image source="props/drip_14.png" width="28" height="116" />
 </tile>
 <tile id="335">
  <image source="props/drip_15.png" width="28" height="116" />
 </tile>
 <tile id="336">
  <properties>
   <property name="normals" type="file" value="props/chain_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.4" />
  </properties>
  <image source="props/chain_0.png" width="28" height="114" />
  <animation>
   <frame tileid="336" duration="450" />
   <frame tileid="337" duration="450" />
   <frame tileid="338" duration="450" />
   <frame tileid="339" duration="450" />
  </animation>
 </tile>
 <tile id="337">
  <image source="props/chain_1.png" width="28" height="114" />
 </tile>
 <tile id="338">
  <image source="props/chain_2.png" width="28" height="114" />
 </tile>
 <tile id="339">
  <image source="props/chain_3.png" width="28" height="114" />
 </tile>
 <tile id="352">
  <properties>
   <property name="normals" type="file" value="props/barrel_normals.png" />
   <property name="shadow" type="int" value="12" />
   <property name="brightness" type="float" value="1.3" />
  </properties>
  <image source="props/barrel_0.png" width="24" height="45" />
  <objectgroup draworder="index">
   <object id="1" type="wall" x="2" y="19.375" width="20" height="11.25">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="368">
  <properties>
   <property name="normals" type="file" value="props/crates_normals.png" />
   <property name="shadow" type="int" value="26" />
   <property name="brightness" type="float" value="1.35" />
  </properties>
  <image source="props/crates_0.png" width="50" height="60" />
  <objectgroup draworder="index">
   <object id="1" type="wall" x="2" y="32.6875" width="46" height="14.625" />
  </objectgroup>
 </tile>
 <tile id="384">
  <properties>
   <property name="normals" type="file" value="props/banner_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="0.85" />
  </properties>
  <image source="props/banner_0.png" width="38" height="71" />
  <animation>
   <frame tileid="384" duration="220" />
   <frame tileid="385" duration="220" />
   <frame tileid="386" duration="220" />
   <frame tileid="387" duration="220" />
   <frame tileid="388" duration="220" />
   <frame tileid="389" duration="220" />
   <frame tileid="390" duration="220" />
   <frame tileid="391" duration="220" />
  </animation>
 </tile>
 <tile id="385">
  <image source="props/banner_1.png" width="38" height="71" />
 </tile>
 <tile id="386">
  <image source="props/banner_2.png" width="38" height="71" />
 </tile>
 <tile id="387">
  <image source="props/banner_3.png" width="38" height="71" />
 </tile>
 <tile id="388">
  <image source="props/banner_4.png" width="38" height="71" />
 </tile>
 <tile id="389">
  <image source="props/banner_5.png" width="38" height="71" />
 </tile>
 <tile id="390">
  <image source="props/banner_6.png" width="38" height="71" />
 </tile>
 <tile id="391">
  <image source="props/banner_7.png" width="38" height="71" />
 </tile>
</tileset>

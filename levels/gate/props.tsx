<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="gate props" tilewidth="132" tileheight="136" tilecount="93" columns="0" objectalignment="bottom">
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
   <property name="normals" type="file" value="props/pillar_normals.png" />
   <property name="shadow" type="int" value="24" />
   <property name="brightness" type="float" value="1.4" />
  </properties>
  <image source="props/pillar_0.png" width="38" height="103" />
  <objectgroup draworder="index">
   <object id="1" type="wall" x="1" y="72.875" width="36" height="20.25">
    <properties>
     <property name="casts_shadow" type="bool" value="true" />
    </properties>
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="32">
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
 <tile id="48">
  <properties>
   <property name="normals" type="file" value="props/pillar_sunken_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.5" />
  </properties>
  <image source="props/pillar_sunken_0.png" width="56" height="72" />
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
  <image source="props/pillar_sunken_1.png" width="56" height="72" />
 </tile>
 <tile id="50">
  <image source="props/pillar_sunken_2.png" width="56" height="72" />
 </tile>
 <tile id="51">
  <image source="props/pillar_sunken_3.png" width="56" height="72" />
 </tile>
 <tile id="52">
  <image source="props/pillar_sunken_4.png" width="56" height="72" />
 </tile>
 <tile id="53">
  <image source="props/pillar_sunken_5.png" width="56" height="72" />
 </tile>
 <tile id="54">
  <image source="props/pillar_sunken_6.png" width="56" height="72" />
 </tile>
 <tile id="55">
  <image source="props/pillar_sunken_7.png" width="56" height="72" />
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
 <tile id="96">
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
 <tile id="112">
  <properties>
   <property name="normals" type="file" value="props/rubble_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.0" />
  </properties>
  <image source="props/rubble_0.png" width="38" height="35" />
 </tile>
 <tile id="128">
  <properties>
   <property name="normals" type="file" value="props/pebbles_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.25" />
  </properties>
  <image source="props/pebbles_0.png" width="28" height="29" />
 </tile>
 <tile id="144">
  <properties>
   <property name="normals" type="file" value="props/bones_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="0.8" />
  </properties>
  <image source="props/bones_0.png" width="38" height="29" />
 </tile>
 <tile id="160">
  <properties>
   <property name="normals" type="file" value="props/fern_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="0.9" />
  </properties>
  <image source="props/fern_0.png" width="28" height="37" />
  <animation>
   <frame tileid="160" duration="420" />
   <frame tileid="161" duration="420" />
   <frame tileid="162" duration="420" />
   <frame tileid="163" duration="420" />
  </animation>
 </tile>
 <tile id="161">
  <image source="props/fern_1.png" width="28" height="37" />
 </tile>
 <tile id="162">
  <image source="props/fern_2.png" width="28" height="37" />
 </tile>
 <tile id="163">
  <image source="props/fern_3.png" width="28" height="37" />
 </tile>
 <tile id="176">
  <properties>
   <property name="normals" type="file" value="props/banner_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="0.85" />
  </properties>
  <image source="props/banner_0.png" width="38" height="71" />
  <animation>
   <frame tileid="176" duration="220" />
   <frame tileid="177" duration="220" />
   <frame tileid="178" duration="220" />
   <frame tileid="179" duration="220" />
   <frame tileid="180" duration="220" />
   <frame tileid="181" duration="220" />
   <frame tileid="182" duration="220" />
   <frame tileid="183" duration="220" />
  </animation>
 </tile>
 <tile id="177">
  <image source="props/banner_1.png" width="38" height="71" />
 </tile>
 <tile id="178">
  <image source="props/banner_2.png" width="38" height="71" />
 </tile>
 <tile id="179">
  <image source="props/banner_3.png" width="38" height="71" />
 </tile>
 <tile id="180">
  <image source="props/banner_4.png" width="38" height="71" />
 </tile>
 <tile id="181">
  <image source="props/banner_5.png" width="38" height="71" />
 </tile>
 <tile id="182">
  <image source="props/banner_6.png" width="38" height="71" />
 </tile>
 <tile id="183">
  <image source="props/banner_7.png" width="38" height="71" />
 </tile>
 <tile id="192">
  <properties>
   <property name="normals" type="file" value="props/gate_light_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.0" />
  </properties>
  <image source="props/gate_light_0.png" width="64" height="128" />
  <animation>
   <frame tileid="192" duration="160" />
   <frame tileid="193" duration="160" />
   <frame tileid="194" duration="160" />
   <frame tileid="195" duration="160" />
   <frame tileid="196" duration="160" />
   <frame tileid="197" duration="160" />
   <frame tileid="198" duration="160" />
   <frame tileid="199" duration="160" />
  </animation>
 </tile>
 <tile id="193">
  <image source="props/gate_light_1.png" width="64" height="128" />
 </tile>
 <tile id="194">
  <image source="props/gate_light_2.png" width="64" height="128" />
 </tile>
 <tile id="195">
  <image source="props/gate_light_3.png" width="64" height="128" />
 </tile>
 <tile id="196">
  <image source="props/gate_light_4.png" width="64" height="128" />
 </tile>
 <tile id="197">
  <image source="props/gate_light_5.png" width="64" height="128" />
 </tile>
 <tile id="198">
  <image source="props/gate_light_6.png" width="64" height="128" />
 </tile>
 <tile id="199">
  <image source="props/gate_light_7.png" width="64" height="128" />
 </tile>
 <tile id="208">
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
   <frame tileid="208" duration="80" />
   <frame tileid="209" duration="80" />
   <frame tileid="210" duration="80" />
   <frame tileid="211" duration="80" />
   <frame tileid="212" duration="80" />
   <frame tileid="213" duration="80" />
   <frame tileid="214" duration="80" />
   <frame tileid="215" duration="80" />
  </animation>
 </tile>
 <tile id="209">
  <image source="props/torch_1.png" width="14" height="87" />
 </tile>
 <tile id="210">
  <image source="props/torch_2.png" width="14" height="87" />
 </tile>
 <tile id="211">
  <image source="props/torch_3.png" width="14" height="87" />
 </tile>
 <tile id="212">
  <image source="props/torch_4.png" width="14" height="87" />
 </tile>
 <tile id="213">
  <image source="props/torch_5.png" width="14" height="87" />
 </tile>
 <tile id="214">
  <image source="props/torch_6.png" width="14" height="87" />
 </tile>
 <tile id="215">
  <image source="props/torch_7.png" width="14" height="87" />
 </tile>
 <tile id="224">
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
   <frame tileid="224" duration="80" />
   <frame tileid="225" duration="80" />
   <frame tileid="226" duration="80" />
   <frame tileid="227" duration="80" />
   <frame tileid="228" duration="80" />
   <frame tileid="229" duration="80" />
   <frame tileid="230" duration="80" />
   <frame tileid="231" duration="80" />
  </animation>
 </tile>
 <tile id="225">
  <image source="props/pier_1.png" width="34" height="85" />
 </tile>
 <tile id="226">
  <image source="props/pier_2.png" width="34" height="85" />
 </tile>
 <tile id="227">
  <image source="props/pier_3.png" width="34" height="85" />
 </tile>
 <tile id="228">
  <image source="props/pier_4.png" width="34" height="85" />
 </tile>
 <tile id="229">
  <image source="props/pier_5.png" width="34" height="85" />
 </tile>
 <tile id="230">
  <image source="props/pier_6.png" width="34" height="85" />
 </tile>
 <tile id="231">
  <image source="props/pier_7.png" width="34" height="85" />
 </tile>
 <tile id="240">
  <properties>
   <property name="normals" type="file" value="props/tree_normals.png" />
   <property name="shadow" type="int" value="36" />
   <property name="brightness" type="float" value="1.3" />
  </properties>
  <image source="props/tree_0.png" width="120" height="136" />
  <objectgroup draworder="index">
   <object id="1" type="wall" x="46" y="108.125" width="28" height="15.75">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="256">
  <properties>
   <property name="normals" type="file" value="props/sapling_normals.png" />
   <property name="shadow" type="int" value="24" />
   <property name="brightness" type="float" value="1.3" />
  </properties>
  <image source="props/sapling_0.png" width="82" height="96" />
  <objectgroup draworder="index">
   <object id="1" type="wall" x="32" y="70.9375" width="18" height="10.125">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="272">
  <properties>
   <property name="normals" type="file" value="props/bush_normals.png" />
   <property name="shadow" type="int" value="20" />
   <property name="brightness" type="float" value="1.3" />
  </properties>
  <image source="props/bush_0.png" width="50" height="43" />
 </tile>
 <tile id="288">
  <properties>
   <property name="normals" type="file" value="props/tuft_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.3" />
  </properties>
  <image source="props/tuft_0.png" width="28" height="35" />
  <animation>
   <frame tileid="288" duration="330" />
   <frame tileid="289" duration="330" />
   <frame tileid="290" duration="330" />
   <frame tileid="291" duration="330" />
  </animation>
 </tile>
 <tile id="289">
  <image source="props/tuft_1.png" width="28" height="35" />
 </tile>
 <tile id="290">
  <image source="props/tuft_2.png" width="28" height="35" />
 </tile>
 <tile id="291">
  <image source="props/tuft_3.png" width="28" height="35" />
 </tile>
 <tile id="304">
  <properties>
   <property name="normals" type="file" value="props/flowers_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.3" />
  </properties>
  <image source="props/flowers_0.png" width="28" height="35" />
  <animation>
   <frame tileid="304" duration="330" />
   <frame tileid="305" duration="330" />
   <frame tileid="306" duration="330" />
   <frame tileid="307" duration="330" />
  </animation>
 </tile>
 <tile id="305">
  <image source="props/flowers_1.png" width="28" height="35" />
 </tile>
 <tile id="306">
  <image source="props/flowers_2.png" width="28" height="35" />
 </tile>
 <tile id="307">
  <image source="props/flowers_3.png" width="28" height="35" />
 </tile>
 <tile id="320">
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
 <tile id="336">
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
 <tile id="352">
  <properties>
   <property name="normals" type="file" value="props/stakes_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.5" />
  </properties>
  <image source="props/stakes_0.png" width="64" height="53" />
  <objectgroup draworder="index">
   <object id="1" type="wall" x="2" y="28.5" width="60" height="9.0" />
  </objectgroup>
 </tile>
 <tile id="368">
  <properties>
   <property name="normals" type="file" value="props/tent_normals.png" />
   <property name="shadow" type="int" value="34" />
   <property name="brightness" type="float" value="1.5" />
  </properties>
  <image source="props/tent_0.png" width="66" height="82" />
  <objectgroup draworder="index">
   <object id="1" type="wall" x="4" y="45.6875" width="58" height="32.625">
    <properties>
     <property name="casts_shadow" type="bool" value="true" />
    </properties>
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="384">
  <properties>
   <property name="normals" type="file" value="props/campfire_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="0.8" />
  </properties>
  <image source="props/campfire_0.png" width="40" height="57" />
  <objectgroup draworder="index">
   <object id="1" type="wall" x="2" y="26.875" width="36" height="20.25">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
    <ellipse />
   </object>
   <object id="2" type="light" x="20" y="31" width="0" height="0">
    <properties>
     <property name="color" type="color" value="#ff7e00" />
     <property name="radius" type="int" value="215" />
     <property name="strength" type="float" value="1.5" />
     <property name="fire" type="bool" value="true" />
    </properties>
    <point />
   </object>
   <object id="3" type="halo" x="20" y="21" width="0" height="0">
    <properties>
     <property name="color" type="color" value="#6e3008" />
     <property name="radius" type="int" value="48" />
     <property name="embers" type="int" value="10" />
    </properties>
    <point />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="384" duration="65" />
   <frame tileid="385" duration="65" />
   <frame tileid="386" duration="65" />
   <frame tileid="387" duration="65" />
   <frame tileid="388" duration="65" />
   <frame tileid="389" duration="65" />
   <frame tileid="390" duration="65" />
   <frame tileid="391" duration="65" />
   <frame tileid="392" duration="65" />
   <frame tileid="393" duration="65" />
   <frame tileid="394" duration="65" />
   <frame tileid="395" duration="65" />
  </animation>
 </tile>
 <tile id="385">
  <image source="props/campfire_1.png" width="40" height="57" />
 </tile>
 <tile id="386">
  <image source="props/campfire_2.png" width="40" height="57" />
 </tile>
 <tile id="387">
  <image source="props/campfire_3.png" width="40" height="57" />
 </tile>
 <tile id="388">
  <image source="props/campfire_4.png" width="40" height="57" />
 </tile>
 <tile id="389">
  <image source="props/campfire_5.png" width="40" height="57" />
 </tile>
 <tile id="390">
  <image source="props/campfire_6.png" width="40" height="57" />
 </tile>
 <tile id="391">
  <image source="props/campfire_7.png" width="40" height="57" />
 </tile>
 <tile id="392">
  <image source="props/campfire_8.png" width="40" height="57" />
 </tile>
 <tile id="393">
  <image source="props/campfire_9.png" width="40" height="57" />
 </tile>
 <tile id="394">
  <image source="props/campfire_10.png" width="40" height="57" />
 </tile>
 <tile id="395">
  <image source="props/campfire_11.png" width="40" height="57" />
 </tile>
 <tile id="400">
  <properties>
   <property name="normals" type="file" value="props/weapon_rack_normals.png" />
   <property name="shadow" type="int" value="18" />
   <property name="brightness" type="float" value="1.3" />
  </properties>
  <image source="props/weapon_rack_0.png" width="52" height="65" />
  <objectgroup draworder="index">
   <object id="1" type="wall" x="3" y="40.5" width="46" height="9.0" />
  </objectgroup>
 </tile>
 <tile id="416">
  <properties>
   <property name="normals" type="file" value="props/boat_normals.png" />
   <property name="shadow" type="int" value="0" />
   <property name="brightness" type="float" value="1.3" />
  </properties>
  <image source="props/boat_0.png" width="132" height="65" />
 </tile>
</tileset>

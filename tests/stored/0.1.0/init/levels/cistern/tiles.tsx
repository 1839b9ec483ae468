<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="cistern" tilewidth="32" tileheight="18" tilecount="1224" columns="24">
 <image source="tiles.png" width="768" height="918" />
 <tile id="240">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="241">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="242">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="243">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="244">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="245">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="246">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="247">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="248">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="249">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="250">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="251">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="264">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="265">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="266">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="267">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="268">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="269">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="270">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="271">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="272">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="273">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="274">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="275">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="288">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="289">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="290">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="291">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="292">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="293">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="294">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="295">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="296">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="297">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="298">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="299">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="312">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="313">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="314">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="315">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="316">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="317">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="318">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="319">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="320">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="321">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="322">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="323">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="336">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="337">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="338">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="339">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="340">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="341">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="342">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="343">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="344">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="345">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="346">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="347">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="360">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="361">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="362">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="363">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="364">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="365">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="366">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="367">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="368">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="369">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="370">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="371">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="432">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="433">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="434">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="435">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="436">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="437">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="456">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="457">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="458">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="459">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="460">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="461">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="480">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="481">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="482">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="483">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="484">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="485">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="438">
  <animation>
   <frame tileid="438" duration="300" />
   <frame tileid="936" duration="300" />
   <frame tileid="942" duration="300" />
   <frame tileid="948" duration="300" />
   <frame tileid="954" duration="300" />
   <frame tileid="1008" duration="300" />
  </animation>
 </tile>
 <tile id="439">
  <animation>
   <frame tileid="439" duration="300" />
   <frame tileid="937" duration="300" />
   <frame tileid="943" duration="300" />
   <frame tileid="949" duration="300" />
   <frame tileid="955" duration="300" />
   <frame tileid="1009" duration="300" />
  </animation>
 </tile>
 <tile id="440">
  <animation>
   <frame tileid="440" duration="300" />
   <frame tileid="938" duration="300" />
   <frame tileid="944" duration="300" />
   <frame tileid="950" duration="300" />
   <frame tileid="956" duration="300" />
   <frame tileid="1010" duration="300" />
  </animation>
 </tile>
 <tile id="441">
  <animation>
   <frame tileid="441" duration="300" />
   <frame tileid="939" duration="300" />
   <frame tileid="945" duration="300" />
   <frame tileid="951" duration="300" />
   <frame tileid="957" duration="300" />
   <frame tileid="1011" duration="300" />
  </animation>
 </tile>
 <tile id="442">
  <animation>
   <frame tileid="442" duration="300" />
   <frame tileid="940" duration="300" />
   <frame tileid="946" duration="300" />
   <frame tileid="952" duration="300" />
   <frame tileid="958" duration="300" />
   <frame tileid="1012" duration="300" />
  </animation>
 </tile>
 <tile id="443">
  <animation>
   <frame tileid="443" duration="300" />
   <frame tileid="941" duration="300" />
   <frame tileid="947" duration="300" />
   <frame tileid="953" duration="300" />
   <frame tileid="959" duration="300" />
   <frame tileid="1013" duration="300" />
  </animation>
 </tile>
 <tile id="462">
  <animation>
   <frame tileid="462" duration="300" />
   <frame tileid="960" duration="300" />
   <frame tileid="966" duration="300" />
   <frame tileid="972" duration="300" />
   <frame tileid="978" duration="300" />
   <frame tileid="1032" duration="300" />
  </animation>
 </tile>
 <tile id="463">
  <animation>
   <frame tileid="463" duration="300" />
   <frame tileid="961" duration="300" />
   <frame tileid="967" duration="300" />
   <frame tileid="973" duration="300" />
   <frame tileid="979" duration="300" />
   <frame tileid="1033" duration="300" />
  </animation>
 </tile>
 <tile id="464">
  <animation>
   <frame tileid="464" duration="300" />
   <frame tileid="962" duration="300" />
   <frame tileid="968" duration="300" />
   <frame tileid="974" duration="300" />
   <frame tileid="980" duration="300" />
   <frame tileid="1034" duration="300" />
  </animation>
 </tile>
 <tile id="465">
  <animation>
   <frame tileid="465" duration="300" />
   <frame tileid="963" duration="300" />
   <frame tileid="969" duration="300" />
   <frame tileid="975" duration="300" />
   <frame tileid="981" duration="300" />
   <frame tileid="1035" duration="300" />
  </animation>
 </tile>
 <tile id="466">
  <animation>
   <frame tileid="466" duration="300" />
   <frame tileid="964" duration="300" />
   <frame tileid="970" duration="300" />
   <frame tileid="976" duration="300" />
   <frame tileid="982" duration="300" />
   <frame tileid="1036" duration="300" />
  </animation>
 </tile>
 <tile id="467">
  <animation>
   <frame tileid="467" duration="300" />
   <frame tileid="965" duration="300" />
   <frame tileid="971" duration="300" />
   <frame tileid="977" duration="300" />
   <frame tileid="983" duration="300" />
   <frame tileid="1037" duration="300" />
  </animation>
 </tile>
 <tile id="486">
  <animation>
   <frame tileid="486" duration="300" />
   <frame tileid="984" duration="300" />
   <frame tileid="990" duration="300" />
   <frame tileid="996" duration="300" />
   <frame tileid="1002" duration="300" />
   <frame tileid="1056" duration="300" />
  </animation>
 </tile>
 <tile id="487">
  <animation>
   <frame tileid="487" duration="300" />
   <frame tileid="985" duration="300" />
   <frame tileid="991" duration="300" />
   <frame tileid="997" duration="300" />
   <frame tileid="1003" duration="300" />
   <frame tileid="1057" duration="300" />
  </animation>
 </tile>
 <tile id="488">
  <animation>
   <frame tileid="488" duration="300" />
   <frame tileid="986" duration="300" />
   <frame tileid="992" duration="300" />
   <frame tileid="998" duration="300" />
   <frame tileid="1004" duration="300" />
   <frame tileid="1058" duration="300" />
  </animation>
 </tile>
 <tile id="489">
  <animation>
   <frame tileid="489" duration="300" />
   <frame tileid="987" duration="300" />
   <frame tileid="993" duration="300" />
   <frame tileid="999" duration="300" />
   <frame tileid="1005" duration="300" />
   <frame tileid="1059" duration="300" />
  </animation>
 </tile>
 <tile id="490">
  <animation>
   <frame tileid="490" duration="300" />
   <frame tileid="988" duration="300" />
   <frame tileid="994" duration="300" />
   <frame tileid="1000" duration="300" />
   <frame tileid="1006" duration="300" />
   <frame tileid="1060" duration="300" />
  </animation>
 </tile>
 <tile id="491">
  <animation>
   <frame tileid="491" duration="300" />
   <frame tileid="989" duration="300" />
   <frame tileid="995" duration="300" />
   <frame tileid="1001" duration="300" />
   <frame tileid="1007" duration="300" />
   <frame tileid="1061" duration="300" />
  </animation>
 </tile>
 <tile id="444">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="445">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="446">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="447">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="448">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="449">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="468">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="469">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="470">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="471">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="472">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="473">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="492">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="493">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="494">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="495">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="496">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="497">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="504" type="water">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="504" duration="150" />
   <frame tileid="508" duration="150" />
   <frame tileid="512" duration="150" />
   <frame tileid="516" duration="150" />
   <frame tileid="520" duration="150" />
   <frame tileid="524" duration="150" />
   <frame tileid="600" duration="150" />
   <frame tileid="604" duration="150" />
   <frame tileid="608" duration="150" />
   <frame tileid="612" duration="150" />
   <frame tileid="616" duration="150" />
   <frame tileid="620" duration="150" />
  </animation>
 </tile>
 <tile id="505" type="water">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="505" duration="150" />
   <frame tileid="509" duration="150" />
   <frame tileid="513" duration="150" />
   <frame tileid="517" duration="150" />
   <frame tileid="521" duration="150" />
   <frame tileid="525" duration="150" />
   <frame tileid="601" duration="150" />
   <frame tileid="605" duration="150" />
   <frame tileid="609" duration="150" />
   <frame tileid="613" duration="150" />
   <frame tileid="617" duration="150" />
   <frame tileid="621" duration="150" />
  </animation>
 </tile>
 <tile id="506" type="water">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="506" duration="150" />
   <frame tileid="510" duration="150" />
   <frame tileid="514" duration="150" />
   <frame tileid="518" duration="150" />
   <frame tileid="522" duration="150" />
   <frame tileid="526" duration="150" />
   <frame tileid="602" duration="150" />
   <frame tileid="606" duration="150" />
   <frame tileid="610" duration="150" />
   <frame tileid="614" duration="150" />
   <frame tileid="618" duration="150" />
   <frame tileid="622" duration="150" />
  </animation>
 </tile>
 <tile id="507" type="water">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="507" duration="150" />
   <frame tileid="511" duration="150" />
   <frame tileid="515" duration="150" />
   <frame tileid="519" duration="150" />
   <frame tileid="523" duration="150" />
   <frame tileid="527" duration="150" />
   <frame tileid="603" duration="150" />
   <frame tileid="607" duration="150" />
   <frame tileid="611" duration="150" />
   <frame tileid="615" duration="150" />
   <frame tileid="619" duration="150" />
   <frame tileid="623" duration="150" />
  </animation>
 </tile>
 <tile id="528" type="water">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="528" duration="150" />
   <frame tileid="532" duration="150" />
   <frame tileid="536" duration="150" />
   <frame tileid="540" duration="150" />
   <frame tileid="544" duration="150" />
   <frame tileid="548" duration="150" />
   <frame tileid="624" duration="150" />
   <frame tileid="628" duration="150" />
   <frame tileid="632" duration="150" />
   <frame tileid="636" duration="150" />
   <frame tileid="640" duration="150" />
   <frame tileid="644" duration="150" />
  </animation>
 </tile>
 <tile id="529" type="water">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="529" duration="150" />
   <frame tileid="533" duration="150" />
   <frame tileid="537" duration="150" />
   <frame tileid="541" duration="150" />
   <frame tileid="545" duration="150" />
   <frame tileid="549" duration="150" />
   <frame tileid="625" duration="150" />
   <frame tileid="629" duration="150" />
   <frame tileid="633" duration="150" />
   <frame tileid="637" duration="150" />
   <frame tileid="641" duration="150" />
   <frame tileid="645" duration="150" />
  </animation>
 </tile>
 <tile id="530" type="water">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="530" duration="150" />
   <frame tileid="534" duration="150" />
   <frame tileid="538" duration="150" />
   <frame tileid="542" duration="150" />
   <frame tileid="546" duration="150" />
   <frame tileid="550" duration="150" />
   <frame tileid="626" duration="150" />
   <frame tileid="630" duration="150" />
   <frame tileid="634" duration="150" />
   <frame tileid="638" duration="150" />
   <frame tileid="642" duration="150" />
   <frame tileid="646" duration="150" />
  </animation>
 </tile>
 <tile id="531" type="water">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="531" duration="150" />
   <frame tileid="535" duration="150" />
   <frame tileid="539" duration="150" />
   <frame tileid="543" duration="150" />
   <frame tileid="547" duration="150" />
   <frame tileid="551" duration="150" />
   <frame tileid="627" duration="150" />
   <frame tileid="631" duration="150" />
   <frame tileid="635" duration="150" />
   <frame tileid="639" duration="150" />
   <frame tileid="643" duration="150" />
   <frame tileid="647" duration="150" />
  </animation>
 </tile>
 <tile id="552" type="water">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="552" duration="150" />
   <frame tileid="556" duration="150" />
   <frame tileid="560" duration="150" />
   <frame tileid="564" duration="150" />
   <frame tileid="568" duration="150" />
   <frame tileid="572" duration="150" />
   <frame tileid="648" duration="150" />
   <frame tileid="652" duration="150" />
   <frame tileid="656" duration="150" />
   <frame tileid="660" duration="150" />
   <frame tileid="664" duration="150" />
   <frame tileid="668" duration="150" />
  </animation>
 </tile>
 <tile id="553" type="water">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="553" duration="150" />
   <frame tileid="557" duration="150" />
   <frame tileid="561" duration="150" />
   <frame tileid="565" duration="150" />
   <frame tileid="569" duration="150" />
   <frame tileid="573" duration="150" />
   <frame tileid="649" duration="150" />
   <frame tileid="653" duration="150" />
   <frame tileid="657" duration="150" />
   <frame tileid="661" duration="150" />
   <frame tileid="665" duration="150" />
   <frame tileid="669" duration="150" />
  </animation>
 </tile>
 <tile id="554" type="water">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="554" duration="150" />
   <frame tileid="558" duration="150" />
   <frame tileid="562" duration="150" />
   <frame tileid="566" duration="150" />
   <frame tileid="570" duration="150" />
   <frame tileid="574" duration="150" />
   <frame tileid="650" duration="150" />
   <frame tileid="654" duration="150" />
   <frame tileid="658" duration="150" />
   <frame tileid="662" duration="150" />
   <frame tileid="666" duration="150" />
   <frame tileid="670" duration="150" />
  </animation>
 </tile>
 <tile id="555" type="water">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="555" duration="150" />
   <frame tileid="559" duration="150" />
   <frame tileid="563" duration="150" />
   <frame tileid="567" duration="150" />
   <frame tileid="571" duration="150" />
   <frame tileid="575" duration="150" />
   <frame tileid="651" duration="150" />
   <frame tileid="655" duration="150" />
   <frame tileid="659" duration="150" />
   <frame tileid="663" duration="150" />
   <frame tileid="667" duration="150" />
   <frame tileid="671" duration="150" />
  </animation>
 </tile>
 <tile id="576" type="water">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="576" duration="150" />
   <frame tileid="580" duration="150" />
   <frame tileid="584" duration="150" />
   <frame tileid="588" duration="150" />
   <frame tileid="592" duration="150" />
   <frame tileid="596" duration="150" />
   <frame tileid="672" duration="150" />
   <frame tileid="676" duration="150" />
   <frame tileid="680" duration="150" />
   <frame tileid="684" duration="150" />
   <frame tileid="688" duration="150" />
   <frame tileid="692" duration="150" />
  </animation>
 </tile>
 <tile id="577" type="water">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="577" duration="150" />
   <frame tileid="581" duration="150" />
   <frame tileid="585" duration="150" />
   <frame tileid="589" duration="150" />
   <frame tileid="593" duration="150" />
   <frame tileid="597" duration="150" />
   <frame tileid="673" duration="150" />
   <frame tileid="677" duration="150" />
   <frame tileid="681" duration="150" />
   <frame tileid="685" duration="150" />
   <frame tileid="689" duration="150" />
   <frame tileid="693" duration="150" />
  </animation>
 </tile>
 <tile id="578" type="water">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="578" duration="150" />
   <frame tileid="582" duration="150" />
   <frame tileid="586" duration="150" />
   <frame tileid="590" duration="150" />
   <frame tileid="594" duration="150" />
   <frame tileid="598" duration="150" />
   <frame tileid="674" duration="150" />
   <frame tileid="678" duration="150" />
   <frame tileid="682" duration="150" />
   <frame tileid="686" duration="150" />
   <frame tileid="690" duration="150" />
   <frame tileid="694" duration="150" />
  </animation>
 </tile>
 <tile id="579" type="water">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18">
    <properties>
     <property name="low" type="bool" value="true" />
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="579" duration="150" />
   <frame tileid="583" duration="150" />
   <frame tileid="587" duration="150" />
   <frame tileid="591" duration="150" />
   <frame tileid="595" duration="150" />
   <frame tileid="599" duration="150" />
   <frame tileid="675" duration="150" />
   <frame tileid="679" duration="150" />
   <frame tileid="683" duration="150" />
   <frame tileid="687" duration="150" />
   <frame tileid="691" duration="150" />
   <frame tileid="695" duration="150" />
  </animation>
 </tile>
 <tile id="708">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="709">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="710">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="711">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="712">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="713">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="714">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="715">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="716">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="717">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="718">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="719">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="732">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="733">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="734">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="735">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="736">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="737">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="738">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="739">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="740">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="741">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="742">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="743">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="756">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="757">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="758">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="759">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="760">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="761">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="762">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="763">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="764">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="765">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="766">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="767">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="780">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="781">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="782">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="783">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="784">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="785">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="786">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="787">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="788">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="789">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="790">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="791">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="804">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="805">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="806">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="807">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="808">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="809">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="810">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="811">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="812">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="813">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="814">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="815">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="828">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="829">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="830">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="831">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="832">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="833">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="834">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="835">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="836">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="837">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="838">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="839">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="1080">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="1104">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="1128">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="1152">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="1176">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="1200">
  <objectgroup draworder="index">
   <object id="1" type="wall" x="0" y="0" width="32" height="18" />
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="terrace" type="corner" tile="432">
   <wangcolor name="terrace" color="#ffc040" tile="432" probability="1" />
   <wangtile tileid="432" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="433" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="434" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="435" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="436" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="437" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="456" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="457" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="458" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="459" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="461" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="480" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="481" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="482" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="483" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="484" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="485" wangid="0,1,0,1,0,1,0,0" />
  </wangset>
  <wangset name="shore" type="corner" tile="438">
   <wangcolor name="shore" color="#ffc040" tile="438" probability="1" />
   <wangtile tileid="438" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="439" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="440" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="441" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="442" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="443" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="462" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="463" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="464" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="465" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="467" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="486" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="487" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="488" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="489" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="490" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="491" wangid="0,1,0,1,0,1,0,0" />
  </wangset>
  <wangset name="wall top" type="corner" tile="444">
   <wangcolor name="wall top" color="#ffc040" tile="444" probability="1" />
   <wangtile tileid="444" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="445" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="446" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="447" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="448" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="449" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="468" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="469" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="470" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="471" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="473" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="492" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="493" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="494" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="495" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="496" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="497" wangid="0,1,0,1,0,1,0,0" />
  </wangset>
  <wangset name="puddles" type="corner" tile="852">
   <wangcolor name="puddles" color="#ffc040" tile="852" probability="1" />
   <wangtile tileid="853" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="854" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="855" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="857" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="858" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="859" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="861" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="862" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="863" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="876" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="877" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="878" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="879" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="880" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="881" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="882" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="883" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="884" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="885" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="886" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="887" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="900" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="901" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="902" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="903" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="904" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="905" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="906" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="907" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="908" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="909" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="910" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="911" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="924" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="925" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="926" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="927" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="928" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="929" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="930" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="931" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="932" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="933" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="934" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="935" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>

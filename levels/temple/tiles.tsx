<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="temple" tilewidth="32" tileheight="18" tilecount="696" columns="24">
 <image source="tiles.png" width="768" height="522" />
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
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category"><category><text>$course$/top/Year 8/Number</text></category></question>
  <question type="numerical">
    <name><text>Rope</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>A rope of 12.5&nbsp;m is cut into 4 equal pieces. How long is <strong>each </strong>piece?</p>]]></text>
    </questiontext>
    <generalfeedback format="html"><text><![CDATA[<p>\(12.5 \div 4 = 3.125\)</p>]]></text></generalfeedback>
    <defaultgrade>2.0000000</defaultgrade>
    <answer fraction="100" format="html"><text><![CDATA[3.125]]></text><tolerance>0.005</tolerance></answer>
    <answer fraction="50" format="html"><text><![CDATA[3]]></text><tolerance>0.5</tolerance><feedback format="html"><text><![CDATA[Give more places.]]></text></feedback></answer>
    <answer fraction="0" format="html"><text><![CDATA[*]]></text><feedback format="html"><text><![CDATA[Divide by 4.]]></text></feedback></answer>
    <units><unit><multiplier>1</multiplier><unit_name>m</unit_name></unit></units>
    <hint format="html"><text>Share the length.</text></hint>
    <tags><tag><text>decimals</text></tag></tags>
  </question>
  <question type="numerical">
    <name><text>Either root</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Give a number whose square is 49.</p>]]></text>
    </questiontext>
    <answer fraction="100" format="html"><text><![CDATA[7]]></text><tolerance>0</tolerance></answer>
    <answer fraction="100" format="html"><text><![CDATA[-7]]></text><tolerance>0</tolerance></answer>
  </question>
  <question type="shortanswer">
    <name><text>Polygon</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>What is a polygon with 6 sides called?</p>]]></text>
    </questiontext>
    <answer fraction="100" format="html"><text><![CDATA[hexagon]]></text></answer>
    <answer fraction="100" format="html"><text><![CDATA[a hexagon]]></text></answer>
    <answer fraction="50" format="html"><text><![CDATA[hexigon]]></text><feedback format="html"><text><![CDATA[Check the spelling.]]></text></feedback></answer>
  </question>
  <question type="shortanswer">
    <name><text>Brackets</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Multiply out \(3(x + 4)\).</p>]]></text>
    </questiontext>
    <answer fraction="100" format="html"><text><![CDATA[3x+12]]></text></answer>
  </question>
  <question type="multichoice">
    <name><text>Sale</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>A coat costs $40 and a hat $15. If a<b and c>d, which is 10% of the coat's price?</p>]]></text>
    </questiontext>
    <single>true</single><shuffleanswers>true</shuffleanswers>
    <incorrectfeedback format="html"><text>Your answer is incorrect.</text></incorrectfeedback>
    <answer fraction="0" format="html"><text><![CDATA[<p>$1.50</p>]]></text><feedback format="html"><text><![CDATA[That is the hat.]]></text></feedback></answer>
    <answer fraction="100" format="html"><text><![CDATA[<p>$4</p>]]></text></answer>
    <answer fraction="-33.33333" format="html"><text><![CDATA[<p>$10</p>]]></text></answer>
  </question>
  <question type="multichoice">
    <name><text>Primes</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Which are prime?</p>]]></text>
    </questiontext>
    <single>false</single>
    <answer fraction="50" format="html"><text><![CDATA[2]]></text></answer>
    <answer fraction="-100" format="html"><text><![CDATA[9]]></text></answer>
    <answer fraction="50" format="html"><text><![CDATA[11]]></text></answer>
  </question>
  <question type="truefalse">
    <name><text>Zero</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Zero is an even number.</p>]]></text>
    </questiontext>
    <answer fraction="100" format="html"><text><![CDATA[true]]></text></answer>
    <answer fraction="0" format="html"><text><![CDATA[false]]></text><feedback format="html"><text><![CDATA[It is 2 × 0.]]></text></feedback></answer>
  </question>
  <question type="category"><category><text>$course$/top/Year 8/Shape and algebra</text></category></question>
  <question type="description">
    <name><text>Intro</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Figures are not to scale.</p>]]></text>
    </questiontext>
  </question>
  <question type="numerical">
    <name><text>Triangle</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>The legs are 6 cm and 8 cm. Find the area in cm<sup>2</sup>.</p><p><img src="@@PLUGINFILE@@/right%20triangle.png" alt="A right triangle" width="150"></p>]]></text>
      <file name="right triangle.png" path="/" encoding="base64">iVBORw0KGgoAAAANSUhEUgAAAHgAAABaAQAAAABbe69CAAAA2ElEQVR42s3UvQ2DMBCG4TtjpMhF5IIBKD2GR2NTJ126jHApAJt7swBu0CPQ+eP8oyZuBLmbX/AHXmCFpw31K5zhAgd4htUVtGbNxgjiJwgiEuEE6wZX9CfDBY6wwpeW7D+3uvxmX5f/WnB3gpWuvt5oydHMB9Z7gRXuic/FqHCGC8znDPfEZ9Tm8vYJuiOc4GMRhyv2d4YLHGGF95ZcNufq8h+LeHkf8X2Cla6+njVfTx44rwus8LThMFU4w+X/8DnPsFaX16yZv08y7pcoQd46xlP0ZvfhDwWYdKiVqo8pAAAAAElFTkSuQmCC</file>
    </questiontext>
    <answer fraction="100" format="html"><text><![CDATA[24]]></text><tolerance>0</tolerance></answer>
  </question>
  <question type="multichoice">
    <name><text>Round</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Which shape has no corners?</p>]]></text>
    </questiontext>
    <shuffleanswers>0</shuffleanswers>
    <answer fraction="0" format="html"><text><![CDATA[<img src="@@PLUGINFILE@@/t.png">]]></text>
      <file name="t.png" path="/" encoding="base64">iVBORw0KGgoAAAANSUhEUgAAAHgAAABaAQAAAABbe69CAAAA2ElEQVR42s3UvQ2DMBCG4TtjpMhF5IIBKD2GR2NTJ126jHApAJt7swBu0CPQ+eP8oyZuBLmbX/AHXmCFpw31K5zhAgd4htUVtGbNxgjiJwgiEuEE6wZX9CfDBY6wwpeW7D+3uvxmX5f/WnB3gpWuvt5oydHMB9Z7gRXuic/FqHCGC8znDPfEZ9Tm8vYJuiOc4GMRhyv2d4YLHGGF95ZcNufq8h+LeHkf8X2Cla6+njVfTx44rwus8LThMFU4w+X/8DnPsFaX16yZv08y7pcoQd46xlP0ZvfhDwWYdKiVqo8pAAAAAElFTkSuQmCC</file></answer>
    <answer fraction="100" format="html"><text><![CDATA[<img src="@@PLUGINFILE@@/c.png">]]></text>
      <file name="c.png" path="/" encoding="base64">iVBORw0KGgoAAAANSUhEUgAAAHgAAABaAQAAAABbe69CAAABJ0lEQVR42sWUPU7DQBBGvzVBcukbYHGRcDN8E67ADRKJIh20lIELECqCYvZRzHjWCCeKQiRc2PO887s7Own9eCqdhb9Sa8LMPiteXQGAPCfPATB+B1YjfgI+RzwH8m1wBmABUEnSTpLUhP8P4l1J0rakUknSvSQpBa8lSRed25t7C1BJGrao3VNvdrlx7p1r563KXkzZb0ZyFelYglP6y2G9+72ukj4svP7D51U6oD3qfHNAc1J/9AH12frtP3kWsD3JvvzaHKWfAtbH6XcDLCf7xS6S9/2Uv3ZQdW6c8576apd751nZnuhxL3fSPpXyjLtI3+73HQB9zIM3AHZx3+sIb/4tyHOIlxHeON1IYlnmU5k/Znot6fHA/OKBF8bc68qE9Mf5+g0Zlf1dYsgZJgAAAABJRU5ErkJggg==</file></answer>
  </question>
  <question type="cloze">
    <name><text>Table of values</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Complete the table for \(y = 2x + 1\).</p><table><tr><th>\(x\)</th><td>1</td><td>2.5</td></tr><tr><th>\(y\)</th><td>{1:NUMERICAL:=3}</td><td>{2:NM:=6:0.1~%50%5#Add the 1.}</td></tr></table><p>The line {1:MC:falls~=rises#Yes~is level}.</p>]]></text>
    </questiontext>
  </question>
  <question type="cloze">
    <name><text>One gap</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Half of 9 is {:SA:=4.5~=9/2}, exactly.</p>]]></text>
    </questiontext>
  </question>
  <question type="calculated">
    <name><text>Speed</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>A bus goes {d} km in {t} hours, which is {={t}*60} minutes. Find \(\frac{{d}}{{t}}\) in km/h.</p>]]></text>
    </questiontext>
    <answer fraction="100" format="html"><text><![CDATA[{d}/{t}]]></text><tolerance>0.01</tolerance><tolerancetype>1</tolerancetype><correctanswerformat>1</correctanswerformat><correctanswerlength>2</correctanswerlength></answer>
    <dataset_definitions>
      <dataset_definition><status><text>private</text></status><name><text>d</text></name><type>calculated</type>
        <distribution><text>uniform</text></distribution><minimum><text>100</text></minimum><maximum><text>300</text></maximum><decimals><text>0</text></decimals>
        <dataset_items><dataset_item><number>1</number><value>120</value></dataset_item><dataset_item><number>2</number><value>250</value></dataset_item></dataset_items>
      </dataset_definition>
      <dataset_definition><status><text>private</text></status><name><text>t</text></name><type>calculated</type>
        <distribution><text>uniform</text></distribution><minimum><text>1.5</text></minimum><maximum><text>4.0</text></maximum><decimals><text>1</text></decimals>
        <dataset_items><dataset_item><number>1</number><value>2.0</value></dataset_item><dataset_item><number>2</number><value>3.3</value></dataset_item></dataset_items>
      </dataset_definition>
    </dataset_definitions>
  </question>
  <question type="calculatedsimple">
    <name><text>Leg</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>A right triangle has hypotenuse {c} and one leg {a}. Find the other leg.</p>]]></text>
    </questiontext>
    <answer fraction="100" format="html"><text><![CDATA[sqrt(pow({c},2) - pow({a},2))]]></text><tolerance>0.05</tolerance><tolerancetype>2</tolerancetype><correctanswerformat>1</correctanswerformat><correctanswerlength>2</correctanswerlength></answer>
    <dataset_definitions>
      <dataset_definition><status><text>private</text></status><name><text>c</text></name><type>calculated</type>
        <distribution><text>uniform</text></distribution><minimum><text>5</text></minimum><maximum><text>12</text></maximum><decimals><text>0</text></decimals>
        <dataset_items></dataset_items>
      </dataset_definition>
      <dataset_definition><status><text>private</text></status><name><text>a</text></name><type>calculated</type>
        <distribution><text>uniform</text></distribution><minimum><text>3</text></minimum><maximum><text>8</text></maximum><decimals><text>0</text></decimals>
        <dataset_items></dataset_items>
      </dataset_definition>
    </dataset_definitions>
  </question>
  <question type="calculated">
    <name><text>Triples</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Find the hypotenuse for legs {a} and {b}.</p>]]></text>
    </questiontext>
    <answer fraction="100" format="html"><text><![CDATA[sqrt({a}*{a}+{b}*{b})]]></text><tolerance>0</tolerance><tolerancetype>2</tolerancetype><correctanswerformat>1</correctanswerformat><correctanswerlength>2</correctanswerlength></answer>
    <dataset_definitions>
      <dataset_definition><status><text>private</text></status><name><text>a</text></name><type>calculated</type>
        <distribution><text>uniform</text></distribution><minimum><text>1</text></minimum><maximum><text>10</text></maximum><decimals><text>1</text></decimals>
        <dataset_items><dataset_item><number>1</number><value>3</value></dataset_item><dataset_item><number>2</number><value>5</value></dataset_item><dataset_item><number>3</number><value>20</value></dataset_item></dataset_items>
      </dataset_definition>
      <dataset_definition><status><text>private</text></status><name><text>b</text></name><type>calculated</type>
        <distribution><text>uniform</text></distribution><minimum><text>1</text></minimum><maximum><text>10</text></maximum><decimals><text>1</text></decimals>
        <dataset_items><dataset_item><number>1</number><value>4</value></dataset_item><dataset_item><number>2</number><value>12</value></dataset_item><dataset_item><number>3</number><value>21</value></dataset_item></dataset_items>
      </dataset_definition>
    </dataset_definitions>
  </question>
  <question type="calculatedmulti">
    <name><text>Sum</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>What is {a} + {b}?</p>]]></text>
    </questiontext>
    <single>1</single><shuffleanswers>1</shuffleanswers>
    <answer fraction="100" format="html"><text><![CDATA[{={a}+{b}}]]></text><tolerance>0.01</tolerance><tolerancetype>1</tolerancetype><correctanswerformat>1</correctanswerformat><correctanswerlength>2</correctanswerlength></answer>
    <answer fraction="0" format="html"><text><![CDATA[{={a}*{b}}]]></text><tolerance>0.01</tolerance><tolerancetype>1</tolerancetype><correctanswerformat>1</correctanswerformat><correctanswerlength>2</correctanswerlength></answer>
    <answer fraction="0" format="html"><text><![CDATA[{={a}-{b}}]]></text><tolerance>0.01</tolerance><tolerancetype>1</tolerancetype><correctanswerformat>1</correctanswerformat><correctanswerlength>2</correctanswerlength></answer>
    <dataset_definitions>
      <dataset_definition><status><text>private</text></status><name><text>a</text></name><type>calculated</type>
        <distribution><text>uniform</text></distribution><minimum><text>1</text></minimum><maximum><text>9</text></maximum><decimals><text>0</text></decimals>
        <dataset_items><dataset_item><number>1</number><value>2</value></dataset_item></dataset_items>
      </dataset_definition>
      <dataset_definition><status><text>private</text></status><name><text>b</text></name><type>calculated</type>
        <distribution><text>uniform</text></distribution><minimum><text>1</text></minimum><maximum><text>9</text></maximum><decimals><text>0</text></decimals>
        <dataset_items><dataset_item><number>1</number><value>5</value></dataset_item></dataset_items>
      </dataset_definition>
    </dataset_definitions>
  </question>
  <question type="essay">
    <name><text>Explain</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Explain why the angles of a triangle add to 180°.</p>]]></text>
    </questiontext>
    <graderinfo format="html"><text>One point for a parallel line.</text></graderinfo>
  </question>
  <question type="matching">
    <name><text>Sides</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Match each shape to its number of sides.</p>]]></text>
    </questiontext>
    <subquestion format="html"><text>Triangle</text><answer><text>3</text></answer></subquestion>
    <subquestion format="html"><text>Octagon</text><answer><text>8</text></answer></subquestion>
    <subquestion format="html"><text></text><answer><text>5</text></answer></subquestion>
  </question>
  <question type="numerical">
    <name><text>Editor maths</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Work out <math xmlns="http://www.w3.org/1998/Math/MathML"><mfrac><msqrt><mn>36</mn></msqrt><msup><mn>2</mn><mn>2</mn></msup></mfrac></math>. What is the underlined digit of 3<u>4</u>5 worth? Ignore {{ this }} and *that*.</p>]]></text>
    </questiontext>
    <answer fraction="100" format="html"><text><![CDATA[1.5E0]]></text><tolerance>0</tolerance></answer>
  </question>
  <question type="ddmarker">
    <name><text>Drag</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Drag the marker to the origin.</p>]]></text>
    </questiontext>
  </question>
  <question type="numerical">
    <name><text>Linked picture</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Read the scale. <img src="https://example.org/scale.png"></p>]]></text>
    </questiontext>
    <answer fraction="100" format="html"><text><![CDATA[4]]></text><tolerance>0</tolerance></answer>
  </question>
  <question type="calculated">
    <name><text>Dice</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Roll {a}.</p>]]></text>
    </questiontext>
    <answer fraction="100" format="html"><text><![CDATA[decbin({a})]]></text><tolerance>0</tolerance><tolerancetype>1</tolerancetype><correctanswerformat>1</correctanswerformat><correctanswerlength>2</correctanswerlength></answer>
    <dataset_definitions>
      <dataset_definition><status><text>private</text></status><name><text>a</text></name><type>calculated</type>
        <distribution><text>uniform</text></distribution><minimum><text>1</text></minimum><maximum><text>6</text></maximum><decimals><text>0</text></decimals>
        <dataset_items><dataset_item><number>1</number><value>2</value></dataset_item></dataset_items>
      </dataset_definition>
    </dataset_definitions>
  </question>
</quiz>

<?xml version="1.0" encoding="UTF-8"?>
<quiz identifier="g1" xmlns="http://canvas.instructure.com/xsd/cccv1p0">
  <title>Unit 3 quiz</title>
  <description>&lt;p&gt;No calculators.&lt;/p&gt;</description>
  <shuffle_answers>false</shuffle_answers>
</quiz>

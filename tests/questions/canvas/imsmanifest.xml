<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="m1">
  <resources><resource identifier="g1" type="imsqti_xmlv1p2"><file href="g1/g1.xml"/></resource></resources>
</manifest>

"use strict";exports.id=664,exports.ids=[664],exports.modules={27469:(function(y,P,n){n.r(P),n.d(P,{run:function(){return f}});var _=n(76760),I=n(37799),r=n(51652),T=n(91258),h=n(41705),R=n(5492);async function A(e,a,{
failOn:u,now:D}){const E={fail_on:u},O=({path:W,content:o})=>(0,h.M)(new R.k(o,(0,I.KJ)(W)),{path:W,root:""},E),K=await(0,T.sb)({base:await O(e),head:await O(a)},{mode:"diff",settings:E,now:D});return(0,r.
x)({mode:"diff",base:null,head:null,notes:[]},[K])}var v=n(61920),M=n(26192);const f=async(e,a)=>{const u=(O="")=>({path:O.replaceAll(_.sep,"/"),content:(0,v.R5)(O,a.cwd)}),[D,E]=e.operands;return(0,M.
Z)(await A(u(D),u(E),{failOn:(0,M.t)(e),now:a.now}),{root:a.cwd},e,a)}}),93986:(function(y,P,n){n.r(P),n.d(P,{run:function(){return A}});var _=n(30910),I=n(93957),r=n(44707),T=n(32682),h=n(89314),R=n(
26192);const A=(v,M)=>(0,h.ve)(M,async f=>{const e=(0,h.bp)(v.operands,f),a=e.given.find(O=>!e.loose.has(O)&&f.tree.kind(O)==="submodule");if(a!==void 0)throw new I.z(`${(0,T.hD)(a)} belongs to a subm\
odule or another repository. Run \`validate\` inside that one.`);const u=(0,r.Dm)({head:f.tree,base:null,target:null,history:f.history}),{history:D}=u,E=await(0,_.s)({...f,...e,history:D,failOn:(0,R.t)(
v),now:M.now});return(0,R.Z)(E,{root:f.root,revisions:u},v,M)})}),89314:(function(y,P,n){n.d(P,{Bd:function(){return D},SY:function(){return O},bn:function(){return W},bp:function(){return K},ep:function(){
return E},t2:function(){return u},ve:function(){return a}});var _=n(73024),I=n.n(_),r=n(76760),T=n.n(r),h=n(56916),R=n(20689),A=n(48039),v=n(987),M=n(44707),f=n(34428),e=n(61920);async function a(o,s){
const l=await(0,A.h)(o.cwd),d=_.realpathSync.native(l?.root??o.cwd);try{const c=l?.workTree??(0,R.D)(d);return await s({root:d,cwd:o.cwd,tree:c,history:l?.history??null,repository:l})}finally{await l?.
close()}}function u(o){try{return(0,_.lstatSync)(o)!==void 0}catch{return!1}}function D(o,{root:s,cwd:l}){const d=o.replaceAll("\\","/");return[o,d,(0,r.resolve)(s,d)].find(c=>u((0,r.resolve)(l,c)))??
d}function E(o,{root:s,cwd:l,repository:d}){const c=(0,r.resolve)(l,o),i=(0,r.relative)(s,(0,r.join)((0,M.Ye)((0,r.dirname)(c)),(0,r.basename)(c)));if(i===".."||i.startsWith(`..${r.sep}`)||(0,r.isAbsolute)(
i))return null;const t=i.replaceAll(r.sep,"/");return d?.workTree.trackedPath(t)??t}const O=(o,s)=>E(D(o,s),s);function K(o,s){const l=new Map,d=o.map(c=>{const i=D(c,s),t=E(i,s),B=t===null?null:s.tree.
kind(t);if(B==="missing")throw(0,e.VT)(i,s.cwd);if(B==="directory")throw(0,e.uE)(i);if(t!==null)return t;const U=i.replaceAll(r.sep,"/");return l.set(U,(0,e.R5)(i,s.cwd)),U});return{given:[...new Set(
d)],loose:l}}function W({root:o,tree:s},l){const d=new Set(l),c=t=>(d.has(t)||(0,v.eJ)(t)||(0,f.UO)(t,v.HY))&&s.kind(t)==="file"&&u((0,r.join)(o,t)),i=(0,h.HK)(t=>(0,e.R5)((0,r.join)(o,t),o));return{...s,
blobId:t=>c(t)?null:s.blobId(t),read:async t=>c(t)?i(t):s.read(t)}}})};

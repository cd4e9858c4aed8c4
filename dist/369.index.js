"use strict";exports.id=369,exports.ids=[369],exports.modules={63977:(function(T,P,e){e.d(P,{L:function(){return _},n:function(){return D}});const D=d=>d?.diffLines??(async(E,h)=>_(E.split(`
`),h.split(`
`)));function _(d,E){const h=Math.min(d.length,E.length);let[c,a]=[0,0];for(;c<h&&d[c]===E[c];)c++;for(;c+a<h&&d.at(-1-a)===E.at(-1-a);)a++;const[l,f]=[d.length-c-a,E.length-c-a],O=L=>L===0?c:c+1;return l+
f===0?[]:[{oldStart:O(l),oldCount:l,newStart:O(f),newCount:f}]}}),87119:(function(T,P,e){e.d(P,{U:function(){return c},e:function(){return E}});var D=e(56916);const _=/^(?:<{7}|>{7}|\|{7})(?: |$)/m,d=/^<{7}(?: .*)?$[\s\S]*?(?:^>{7}(?= |$)|$(?![\s\S]))|^>{7}(?= |$)/gm,
E=a=>_.test(a),h=(0,D.cv)(({text:a})=>Array.from(a.matchAll(d),({0:l,index:f})=>({start:f,end:f+l.length})));function c(a,l){const[f,O]=[a.offsetOfLine(l.start_line-1),a.offsetOfLine(l.end_line)];return h(
a).some(({start:L,end:w})=>L<O&&w>f)}}),41093:(function(T,P,e){e.r(P),e.d(P,{followValue:function(){return O},staleValue:function(){return L}});var D=e(7757),_=e(22838),d=e(72336),E=e(63977),h=e(87119),
c=e(67930),a=e(81361),l=e(58880),f=e(52345);async function O(s,t,n){const{tree:u,place:o}=s,r=await(0,d.Zl)(o.path,u,t,n.history);if(r.state==="gone")return d.tb;if(r.state==="not-searched")return r;const i=r.
state==="moved"?{...o,path:r.path}:o,C=u.blobId(o.path),j=C!==null&&C===t.blobId(i.path),m=j?i:await A(s,t,i,n),[I,M]=await Promise.all([(0,_.SL)(j?t:u,j?i:o),(0,_.SL)(t,m??i)]);if(I.state!=="found")return{
state:"not-searched",path:o.path,reason:{kind:"no-origin"}};if(m&&M.state==="found"){const K=m.path===o.path&&(0,f.je)(m)===(0,f.je)(o);if(M.hash===I.hash)return{state:K?"holds":"moved",now:m,cited:M.
cited};const U=({pointer:B},W)=>({pointer:B??"",value:JSON.parse(W)});if((0,a.B4)(U(o,I.text),U(m,M.text)))return{state:"reformatted",now:m,cited:M.cited}}const R=await(0,c.T)(t,i,I.hash);return m===null&&
M.state==="found"&&R===null?{state:"stale",loss:{kind:"replaced"},cited:M.cited,isGap:!0,caveats:[{kind:"another-row"}]}:g(M,m??i,{layout:R,isSameCell:!await w(t,i,M)},n)}async function L(s,t,n,u){const[
o,r]=await Promise.all([(0,_.SL)(s,t),(0,c.T)(s,t,n)]),i=typeof t.row=="number"||/\/\d+(?:\/|$)/.test(t.pointer??"");return g(o,t,{layout:r,isSameCell:!i&&!await w(s,t,o)},u)}async function w(s,{path:t,
encoding:n},u){const o=await(0,D.q)(s,t,n);return u.state==="found"&&"text"in o&&(0,h.U)(o,u.cited)}function g(s,t,{layout:n,isSameCell:u},o){if(s.state==="unreadable")return n===null?{state:"unreadab\
le",path:t.path,unreadable:s.unreadable}:{state:"stale",loss:{kind:"changed"},cited:null,caveats:[n]};if(s.state==="found"){const C={state:"stale",loss:{kind:"changed"},cited:s.cited};return n!==null?
{...C,caveats:[n]}:u?{...C,successor:t}:C}const r={kind:"miss",path:t.path,miss:s.miss,suggestion:(0,_.o$)(s,o.suggester)},i=s.cited?{cited:s.cited,isGap:!0}:{cited:null};return{state:"stale",loss:{kind:"\
gone"},...i,caveats:n?[r,n]:[r]}}async function A(s,t,n,{history:u}){const[o,r]=await Promise.all([v(s.tree,s.place),v(t,n)]);if(!o||!r||!("value"in o.select(n)))return null;const i=await o.follow(n,r,
(0,E.n)(u));return i&&{...n,...i}}async function v(s,t){const n=await(0,D.q)(s,t.path,t.encoding),u="unreadable"in n?n:await(0,l.openArtifact)(n,t.path,t);return"select"in u?u:null}}),67930:(function(T,P,e){
e.d(P,{T:function(){return c}});var D=e(7757),_=e(22838),d=e(58880),E=e(52345);const h=3;async function c(a,l,f){const{path:O,encoding:L}=l,w=await(0,_.SL)(a,l);if(w.state==="found"&&w.hash===f)return null;
if(L&&await(0,_.Mm)(a,{...l,encoding:null},f))return{kind:"no-encoding"};const g=await(0,D.q)(a,O,L);if("unreadable"in g||(0,d.artifactKind)(O,l)!=="table")return null;const{detectLayouts:A}=await(0,d.
loadTables)(),v=(0,E.PL)(l),s=(0,d.layoutOf)(O,l);let t=null;for(const n of A(g,v).slice(0,h)){const u=["delimiter","header_row"].filter(i=>n[i]!==s[i]),o=Object.fromEntries(u.map(i=>[i,n[i]]));if(u.length===
0&&v.length>0)break;const r=await(0,_.SL)(a,{...l,...n});if(r.state==="found"){if(r.hash===f)return{kind:"table-layout",members:o,wouldHold:!0};w.state!=="found"&&v.length>0&&(t??={kind:"table-layout",
members:o,wouldHold:!1})}}return t}})};
